import { getEffects, ViewportContainer, type Canvas } from '@oriel/scene2d';
import { AbstractText, Bounds, Graphics, Matrix, type Container, type Sprite, type ViewContainer } from 'pixi.js';
import { hasContent, isMask } from '../pixi/nodeDetails';
import { reachOf } from '../pixi/scaleFilters';
import { finestDetailOf } from './finestDetail';
import type { Frame } from './framing';
import { placeIn } from './InkMeter';

/** What decides how a scene is best drawn. */
export interface Survey {
  /** If all that it draws is images with hard pixels, the side of the smallest of those, in units. Otherwise 0. */
  artPixel: number;
  /** The size, in units, of the finest detail that needs a pixel of its own. 0 if the nodes don't tell. */
  measureFinestDetail(): number;
  /** The area, in square units, of each viewport container in view, and of the text in view. Each unit takes memory. */
  containerAreas: number[];
  /** It has Pixi lay out every text, which is slow. */
  measureTextArea(): number;
  /** How far, in units, a filter or frosted glass reads what is behind it. */
  backdropReach: number;
}

/** Looks over what some trees show within a frame, through their viewport containers too. */
export function survey(canvases: readonly Canvas[], { x, y, width, height }: Frame): Survey {
  const texts: Parameters<typeof areaInView>[] = [];
  const measureTextArea = (): number => texts.reduce((sum, text) => sum + areaInView(...text), 0);
  const nodes: Parameters<typeof finestDetailOf>[] = [];
  const measureFinestDetail = (): number =>
    nodes.reduce((finest, node) => finest && Math.min(finest, finestDetailOf(...node)), Infinity);
  const found: Survey = {
    artPixel: Infinity,
    measureFinestDetail,
    containerAreas: [],
    measureTextArea,
    backdropReach: 0,
  };
  const containers = new Set<Container>();

  const visit = (node: Container, toView: Matrix, view: Bounds): void => {
    if (node.destroyed || !node.visible) return;
    const isRaster = node instanceof ViewportContainer || node instanceof AbstractText;
    const effects = getEffects(node);
    const matrix = isRaster || effects || node.children.length > 0 ? placeIn(node, toView) : toView;
    const backdrops = node.filters?.filter(({ enabled, blendRequired }) => enabled && blendRequired);
    if (backdrops?.length) found.backdropReach = Math.max(found.backdropReach, reachOf(backdrops));
    if (effects) {
      const stretch = Math.max(Math.hypot(matrix.a, matrix.c), Math.hypot(matrix.b, matrix.d));
      found.backdropReach = Math.max(found.backdropReach, 4 * effects.backdropBlur * stretch);
    }
    if (found.artPixel > 0 && hasContent(node) && !isMask(node) && !(node instanceof ViewportContainer)) {
      found.artPixel = Math.min(found.artPixel, artPixelOf(node, toView));
    }
    nodes.push([node, toView]);
    if (node instanceof AbstractText) texts.push([node, matrix, view]);
    if (node instanceof ViewportContainer && !containers.has(node) && areaInView(node, matrix, view) > 0) {
      const { a, b, c, d } = matrix;
      containers.add(node);
      found.containerAreas.push(node.bounds.width * node.bounds.height * Math.max(a * a + b * b, c * c + d * d));
      const inside = new Bounds();
      inside.addBounds(node.bounds, matrix);
      const origin = matrix.clone().append(new Matrix().translate(node.bounds.x, node.bounds.y));
      for (const { world, transform = Matrix.IDENTITY } of node.viewport.canvases(node.getSize())) {
        visit(world, origin.clone().append(transform), inside);
      }
    }
    for (const child of node.children) visit(child, matrix, view);
  };

  const view = new Bounds(x, y, x + width, y + height);
  for (const { world, transform = Matrix.IDENTITY } of canvases) visit(world, transform, view);
  return found;
}

function areaInView({ bounds }: ViewContainer, toView: Matrix, view: Bounds): number {
  const seen = new Bounds();
  seen.addBounds(bounds, toView);
  seen.addBoundsMask(view);
  return seen.isPositive ? seen.width * seen.height : 0;
}

function artPixelOf(node: Container, toView: Matrix): number {
  const { texture } = node as Sprite;
  if (node instanceof Graphics || texture?.source?.style?.magFilter !== 'nearest') return 0;
  const { a, b, c, d } = placeIn(node, toView);
  const stretch = texture.trim || texture.rotate ? 1 : texture.orig.width / texture.frame.width;
  return (Math.min(Math.hypot(a, b), Math.hypot(c, d)) * stretch) / texture.source.resolution;
}
