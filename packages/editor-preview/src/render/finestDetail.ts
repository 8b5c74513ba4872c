import { Path, Svg } from '@oriel/scene2d';
import { FillGradient, Graphics, Text, Texture, type Container, type Matrix, type ViewContainer } from 'pixi.js';
import { hasContent } from '../pixi/nodeDetails';
import { placeIn } from './InkMeter';

/** Shapes that touch add up to the right tone once each is this many pixels across. */
const SHAPE_PIXELS = 4;

/**
 * The size, in the view's units, of a node's finest detail that a pixel doesn't average by itself.
 * Text, SVG and strokes have none. 0 for a node that may have detail of any size.
 */
export function finestDetailOf(node: Container, toView: Matrix): number {
  if (node.filters?.length || node.isCachedAsTexture) return 0;
  if (!hasContent(node)) return Infinity;
  if (node.roundPixels) return 0;
  if (node instanceof Text || node instanceof Svg || (node instanceof Path && node.fill === null)) return Infinity;
  return node instanceof Path || isOneShape(node) ? shorterSideOf(node, toView) / SHAPE_PIXELS : 0;
}

/** Whether a node is a graphic with one outline, which it fills, strokes or both with colours or gradients. */
function isOneShape(node: ViewContainer): boolean {
  if (!(node instanceof Graphics) || node.context.customShader) return false;
  const { instructions } = node.context;
  const isPlain = instructions.every(({ action, data }) => {
    if (action !== 'fill' && action !== 'stroke') return false;
    const { style, path } = data;
    const hasPlainPaint = style.fill instanceof FillGradient || style.texture === Texture.WHITE;
    return hasPlainPaint && path.instructions.filter((step) => step.action !== 'moveTo').length === 1;
  });
  return isPlain && instructions.length <= 2;
}

function shorterSideOf(node: ViewContainer, toView: Matrix): number {
  const { a, b, c, d } = placeIn(node, toView);
  return Math.min(node.bounds.width * Math.hypot(a, b), node.bounds.height * Math.hypot(c, d));
}
