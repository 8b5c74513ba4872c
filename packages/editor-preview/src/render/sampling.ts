import type { Survey } from './survey';

/** How finely a picture is drawn. */
export interface Sampling {
  /** It is drawn 2ⁿ times as large, and then halved n times. */
  halvings: number;
  isMultisampled: boolean;
  /** By how much viewport containers are drawn coarser than they are seen. */
  containerShrink: number;
}

export interface SamplingRequest {
  /** Pixels for each unit of the view, and for each of the trees' own. */
  scale: number;
  contentScale: number;
  maxHalvings: number;
  /** Undefined leaves it to the scene. */
  antialias?: boolean;
}

/** Keeps a scale of 0.9999999 from counting as shrunk. */
const TOLERANCE = 0.001;
/** Beyond this many pixels of containers and text, a scene is drawn no larger than it must be. */
const SPARE_PIXELS = 2 ** 23;
/** The most that one container takes by itself. */
const CONTAINER_PIXELS = 2 ** 24;

/**
 * A shrunk scene is drawn large enough for its finest detail, and at most at about its own size. It is then halved, so
 * that this detail turns into even tones.
 * @param maxPixels For all the containers together.
 */
export function chooseSampling(scene: Survey, request: SamplingRequest, maxPixels = Infinity): Sampling {
  const { scale, contentScale, maxHalvings, antialias = scene.artPixel === 0 } = request;
  const containerPixels = scene.containerAreas.map((area) => area * scale ** 2);
  const sumAt = (shrink: number): number =>
    containerPixels.reduce((sum, pixels) => sum + Math.min(pixels / shrink ** 2, CONTAINER_PIXELS), 0);
  const finestDetail = antialias && contentScale < 1 ? scene.measureFinestDetail() : 0;
  // Pixel art has no detail finer than its own pixels.
  const detail = Math.max(contentScale, scene.artPixel * scale, finestDetail * scale);
  const wanted = Math.max(0, Math.ceil(-Math.log2(detail) - TOLERANCE));
  // A text's raster takes memory twice: in a canvas, and on the GPU.
  const textPixels = wanted > 0 ? 2 * scene.measureTextArea() * scale ** 2 : 0;
  const affordable = Math.floor(Math.log2(SPARE_PIXELS / (sumAt(1) + textPixels)) / 2);
  const halvings = Math.max(0, Math.min(wanted, maxHalvings, affordable || 0));
  let containerShrink = 1;
  while (sumAt(containerShrink) > maxPixels && containerShrink < 2 ** 60) containerShrink *= 2;
  // Sixteen samples for each pixel need no help, unless the scene has finer detail still.
  return { halvings, containerShrink, isMultisampled: halvings < wanted || (antialias && halvings < 2) };
}
