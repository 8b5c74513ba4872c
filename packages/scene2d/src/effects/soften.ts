import { Matrix } from 'pixi.js';
import { isSimilarity, magnification, widestReach, type Box } from '../common/box';
import type { PaintArea } from '../render/EffectDrawer';
import { sizeOf, type Picture, type PictureSteps } from '../render/PictureSteps';
import { BLUR_ALONG, BLUR_ON_CANVAS, GROW } from './pictureSteps';

/** A blur is worked out on texels so coarse that its deviation is between this many of them and twice as many. */
const LEAST_DEVIATION = 2;
/** Where it is much wider along one axis than along the other, no more than this many along that. */
const MOST_DEVIATION = 32;
/** Rectangles and text lie on whole texels. So what is blurred is drawn this many times as fine, and then averaged. */
const FINENESS = 4;
/** In texels. */
const MOST_SPREAD = 48;
/** In square texels: how much averaging down to coarse texels, and magnifying those again, blurs. */
const VARIANCE_OF_RESAMPLING = 0.25;

const powerOfTwoAbove = (value: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(value)));

/** How many pixels each way a texel of a blur covers. `axes` lead from deviations to pixels. */
function coarsenessOf(axes: Matrix): number {
  const widest = magnification(axes);
  const narrowest = Math.abs(axes.a * axes.d - axes.b * axes.c) / widest || 0;
  return powerOfTwoAbove(Math.max(narrowest / (2 * LEAST_DEVIATION), widest / MOST_DEVIATION));
}

const scaled = ({ a, b, c, d }: Matrix, by: number): Matrix => new Matrix(a * by, b * by, c * by, d * by);

/**
 * Draws an area after spreading and blurring. The wider those are the coarser it draws, so it never takes much memory.
 * @param toPixels From the units of `deviation` and `spread` to the layer's pixels.
 */
export function soften(
  paint: PaintArea,
  toPixels: Matrix,
  deviation: number,
  spread: number,
  steps: PictureSteps,
): PaintArea {
  const axes = scaled(toPixels, deviation);
  const spreadPixels = Math.abs(spread) * widestReach(toPixels);
  return (area, finest) => {
    const least = Math.max(finest, powerOfTwoAbove(spreadPixels / MOST_SPREAD));
    const step = Math.max(least, coarsenessOf(axes));
    const margin = 3 * widestReach(axes) + 2 * spreadPixels + 3 * step;
    let picture = paint(onGrid(area, margin, step), Math.max(least, step / FINENESS));
    picture = grow(picture, scaled(toPixels, spread / picture.step), Math.sign(spread), steps);
    return blur(picture, axes, steps, step);
  };
}

/** Its size doesn't depend on where the area lies, so that the same textures serve again. */
function onGrid({ minX, minY, maxX, maxY }: Box, margin: number, step: number): Box {
  const left = Math.floor((minX - margin) / step) * step;
  const top = Math.floor((minY - margin) / step) * step;
  const sideFor = (pixels: number): number => Math.ceil(((pixels + 2 * margin) / step + 1) / 4) * 4 * step;
  return { minX: left, minY: top, maxX: left + sideFor(maxX - minX), maxY: top + sideFor(maxY - minY) };
}

/** Rings of half the radius, a quarter and so on add up to a disc. */
function grow(given: Picture, axes: Matrix, sign: number, steps: PictureSteps): Picture {
  const radius = magnification(axes);
  if (radius < 0.5) return given;
  const halvings = Math.max(0, Math.ceil(Math.log2(radius)));
  let picture = given;
  for (let ring = 0; ring <= halvings; ring++) {
    const { a, b, c, d } = scaled(axes, 0.5 ** Math.min(ring + 1, halvings));
    picture = steps.run(GROW, [picture], [a, b, c, d, sign, (ring % 2) / 2]);
  }
  return picture;
}

/** @param axes From deviations to the layer's pixels. */
export function blur(given: Picture, axes: Matrix, steps: PictureSteps, step = coarsenessOf(axes)): Picture {
  let picture = given;
  while (picture.step < step) {
    const { width, height } = sizeOf(picture.texture);
    const texture = steps.textures.take(Math.ceil(width / 2), Math.ceil(height / 2));
    picture = steps.resample(picture, { ...picture, texture, step: picture.step * 2 });
  }
  const widest = magnification(axes) / step;
  const deviation = Math.sqrt(Math.max(0, widest ** 2 - (step > 1 ? VARIANCE_OF_RESAMPLING : 0)));
  if (deviation < 1 / 3) return picture;
  const { a, b, c, d } = isSimilarity(axes)
    ? new Matrix(deviation, 0, 0, deviation)
    : scaled(axes, deviation / widest / step);
  if (steps.engine.renderer.name === 'canvas') return steps.run(BLUR_ON_CANVAS, [picture], [a, b, c, d]);
  for (const [x, y] of [
    [a, b],
    [c, d],
  ]) {
    const length = Math.hypot(x, y);
    if (length >= 1 / 3) picture = steps.run(BLUR_ALONG, [picture], [x / length, y / length, length]);
  }
  return picture;
}
