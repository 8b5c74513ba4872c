import type { Engine } from '@oriel/core';
import { addOutlineInk, getEffects, getVisibilityLayers, type FullEffects } from '@oriel/scene2d';
import {
  AbstractText,
  BitmapText,
  Bounds,
  Graphics,
  Matrix,
  ParticleContainer,
  Text,
  type Container,
  type TextStyle,
  type ViewContainer,
} from 'pixi.js';
import { addBox, addGraphics } from '../pixi/addGraphics';
import { glyphBoundsOf, hasContent, isInverseMask, isMask } from '../pixi/nodeDetails';

/**
 * Finds the box around what a tree draws. Pixi's bounds leave out filters, shadows, the padding of text, caps and particles,
 * and are too large for sharp corners, turned shapes and nodes that draw nothing.
 */
export class InkMeter {
  constructor(
    private readonly engine: Engine,
    private readonly cullMask = -1,
  ) {}

  /** With the root's own transform and then `toView`. The result is not valid if nothing is drawn. */
  measure(root: Container, toView = Matrix.IDENTITY): Bounds {
    const ink = new Bounds();
    this.add(root, toView, 1, ink, { root, toView, ink });
    return ink;
  }

  private add(node: Container, toView: Matrix, inherited: number, out: Bounds, tree: Tree): void {
    if (node.destroyed || !node.visible || !node.renderable || node.alpha <= 0) return;
    const matrix = placeIn(node, toView);
    const layers = getVisibilityLayers(node) || inherited;
    const effects = getEffects(node);
    if (effects?.opacity === 0) return;
    const ink = node.mask || node.filters?.length || effects ? new Bounds() : out;
    if (node.boundsArea) ink.addRect(node.boundsArea, matrix);
    if (hasContent(node) && layers & this.cullMask) this.addContent(node, matrix, ink);
    for (const child of node.children) {
      // A layer's members escape the effects of their parents.
      if (!isMask(child)) this.add(child, matrix, layers, child.parentRenderLayer ? tree.ink : ink, tree);
    }
    if (ink === out) return;
    // Pixi applies a node's filters first, and its mask to their result.
    this.spread(node, matrix, ink);
    this.confine(node, ink, tree);
    if (ink.isPositive && effects) addEffects(effects, matrix, ink);
    if (ink.isPositive) out.addBounds(ink);
  }

  private spread({ filters, filterArea }: Container, matrix: Matrix, ink: Bounds): void {
    const active = filters?.filter(({ enabled }) => enabled) ?? [];
    if (active.length === 0) return;
    if (filterArea) ink.clear().addRect(filterArea, matrix);
    if (ink.isValid) ink.pad(active.reduce((sum, { padding }) => sum + padding, 0));
  }

  private confine(node: Container, ink: Bounds, { root, toView }: Tree): void {
    const mask = node.mask as Container | number | null;
    if (!mask || typeof mask !== 'object' || isInverseMask(node)) return;
    const chain: Container[] = [];
    for (let above = mask.parent; above && chain.at(-1) !== root; above = above.parent) chain.push(above);
    // There is no telling where a mask outside the tree lies.
    if (chain.at(-1) !== root) return;
    const matrix = placeIn(
      mask,
      chain.reduceRight((outer, above) => placeIn(above, outer), toView),
    );
    const shape = new Bounds();
    if (hasContent(mask)) this.addContent(mask, matrix, shape);
    for (const child of mask.children) shape.addBounds(new InkMeter(this.engine).measure(child, matrix));
    ink.addBoundsMask(shape);
  }

  private addContent(node: ViewContainer, matrix: Matrix, out: Bounds): void {
    if (addOutlineInk(node, matrix, out)) return;
    if (node instanceof Graphics) return addGraphics(node.context, matrix, out);
    if (node instanceof ParticleContainer) return addParticles(node, matrix, out);
    const { bounds } = node;
    if (node instanceof BitmapText) addBox(glyphBoundsOf(node, this.engine.renderer), matrix, out);
    else if (node instanceof AbstractText && node.text) {
      const { padding, filters }: TextStyle = node.style;
      const spread = filters?.reduce((sum, filter) => sum + filter.padding, 0) ?? 0;
      addBox(bounds.clone().pad(Math.max(padding, spread)), matrix, out);
    }
    addBox(bounds, matrix, out);
    // Tall letters reach past a text's bounds.
    const layout = node instanceof Text && this.engine.text?.layoutOf(node);
    const ink = layout && layout.measureInk();
    if (ink && ink.isValid) addBox(ink, new Matrix(1, 0, 0, 1, layout.corner.x, layout.corner.y).prepend(matrix), out);
  }
}

interface Tree {
  root: Container;
  toView: Matrix;
  ink: Bounds;
}

export function placeIn(node: Container, toView: Matrix): Matrix {
  node.updateLocalTransform();
  return new Matrix().appendFrom(node.localTransform, toView);
}

/** Past this many deviations, less than 2 of 255 is left of a blur. */
const VISIBLE_BLUR = 2.5;

function addEffects({ shadow: shadows, blur }: FullEffects, { a, b, c, d }: Matrix, ink: Bounds): void {
  const grown = (box: Bounds, by: number): Bounds => box.pad(by * Math.hypot(a, c), by * Math.hypot(b, d));
  const bare = ink.clone();
  for (const { x, y, spread, inset, ...shadow } of shadows) {
    const box = grown(bare.clone(), spread + (VISIBLE_BLUR * shadow.blur) / 2);
    if (!inset && box.isPositive) ink.addBounds(box, new Matrix().translate(a * x + c * y, b * x + d * y));
  }
  grown(ink, VISIBLE_BLUR * blur);
}

function addParticles({ particleChildren }: ParticleContainer, matrix: Matrix, out: Bounds): void {
  const toView = new Matrix();
  for (const { x, y, scaleX, scaleY, anchorX, anchorY, rotation, texture } of particleChildren) {
    const { width, height } = texture;
    toView.setTransform(x, y, anchorX * width, anchorY * height, scaleX, scaleY, rotation, 0, 0).prepend(matrix);
    out.addFrame(0, 0, width, height, toView);
  }
}
