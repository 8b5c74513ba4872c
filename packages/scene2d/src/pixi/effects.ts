import type { Container, Filter, Graphics, Rectangle, Renderer, ViewContainer } from 'pixi.js';
import { emptyBox, mapBox, type Box } from '../common/box';
import type { ObservedFields, Scan } from '../common/Snapshot';
import { mayBeDense, type Drawing } from '../paths/Drawing';
import type { Shape } from '../primitives/box';
import { kindOf } from './nodeKinds';
import { isVisible } from './nodeState';
import { isAlive } from './nodeTextures';
import { shapesOf } from './shapes';

const KNOWN_PIPES = ['filter', 'stencilMask', 'alphaMask', 'colorMask'];

/** What a node's masks and filters mean for drawing part of it. */
export interface EffectTraits {
  /** Its picture depends on all of its subtree, so none of that may be left out. */
  isComposite: boolean;
  /** Its filters' area can't be told from its content. */
  isLoose: boolean;
  isUnknown: boolean;
  readsBackdrop: boolean;
  /** How far its filters reach, in view units. Above 0 for any filter that is on. */
  pad: number;
}

const FILTER_EFFECT_FIELDS = ['filters', 'filterArea'];

/** The plain fields of a node's filters as a whole. */
export const filterFieldsOf = ({ filters, _filterEffect: effect }: Container): ObservedFields[] =>
  filters?.length ? [[effect!, FILTER_EFFECT_FIELDS]] : [];

export const hasStencilMask = ({ effects }: Container): boolean => effects!.some(({ pipe }) => pipe === 'stencilMask');

export const maskOptionsOf = (node: Container): { inverse?: boolean; channel?: string } => node._maskOptions ?? {};

const activeFilters = (node: Container): readonly Filter[] => node.filters?.filter(({ enabled }) => enabled) ?? [];

const NO_EFFECTS: Readonly<EffectTraits> = {
  isComposite: false,
  isLoose: false,
  isUnknown: false,
  readsBackdrop: false,
  pad: 0,
};

export function readEffects(node: Container): Readonly<EffectTraits> {
  if (node.effects!.length === 0) return NO_EFFECTS;
  const pipes = node.effects!.map(({ pipe }) => pipe);
  const filters = activeFilters(node);
  const isUnknown = pipes.some((pipe) => !KNOWN_PIPES.includes(pipe));
  // Pixi rounds a filter's area out to its own pixels, and those of an inherited resolution are covered by the margin.
  const resolutions = filters.map(({ resolution }) => (resolution === 'inherit' ? 1 : resolution));
  const rounding = filters.length > 0 ? 1 / Math.min(1, ...resolutions) : 0;
  // After a mask inside an inverse one, Pixi draws the later siblings differently.
  const isInverse = !!node.mask && !!node._maskOptions?.inverse;
  return {
    isComposite: filters.length > 0 || pipes.includes('alphaMask') || isInverse || isUnknown,
    isLoose: isUnknown,
    isUnknown,
    readsBackdrop: filters.some(({ blendRequired }) => blendRequired),
    pad: filters.reduce((sum, { padding }) => sum + Math.max(padding, 0), rounding),
  };
}

/** The fixed area of a node's filters, if it has one and they are on. */
export const filterAreaOf = (node: Container): Rectangle | undefined =>
  node.filterArea && activeFilters(node).length > 0 ? node.filterArea : undefined;

/** Whether, inside a filter, a render group may make Pixi work out an area that depends on the view. */
export function widensFilterArea(node: Container): boolean {
  if (node.boundsArea || (node.mask && typeof node.mask === 'object')) return true;
  return node.children.some((child) => child.isRenderGroup || widensFilterArea(child));
}

/** Whether Pixi may take the bounds of a node's mask to lie anywhere but in the node's own render group. */
export function hasLooseMask(node: Container): boolean {
  const group = node.renderGroup ?? node.parentRenderGroup;
  const isPlain = (part: Container): boolean =>
    part.parentRenderGroup === group &&
    !part.renderGroup &&
    !part.effects?.length &&
    isAlive(part) &&
    part.children.every(isPlain);
  // Those of a mask with no bounds are a point at the view's corner.
  const hasBounds = (part: Container): boolean =>
    part.visible &&
    !part.boundsArea &&
    ((part as ViewContainer).bounds?.isEmpty() === false ||
      part.children.some((child) => child.measurable && hasBounds(child)));
  const mask = node.mask as Container;
  return mask.destroyed || !isPlain(mask) || !hasBounds(mask);
}

/** The area that Pixi gives a node's filters in any upright view, in the node's render group. */
export function filterBoundsOf(node: Container): Box {
  const { worldTransform } = node.renderGroup ?? node.parentRenderGroup;
  const placed = worldTransform.clone();
  worldTransform.identity();
  try {
    return node.getFastGlobalBounds(true);
  } finally {
    worldTransform.copyFrom(placed);
  }
}

const isUnderEffect = ({ parent, parentRenderLayer }: Container): boolean =>
  !!parentRenderLayer || (!!parent && (parent.effects!.length > 0 || isUnderEffect(parent)));

/** Whether its `boundsArea`, which may be edited in place, can decide the area of a filter or a mask around it. */
export const setsEffectArea = (node: Container): boolean => !!node.boundsArea && isUnderEffect(node);

/** Around a simple stencil mask that is in the node's own render group. Null if the node has none such. */
export function maskAreaOf(node: Container, renderer: Renderer): Box | null {
  const mask = node.mask as Container | undefined;
  const isSimple =
    mask?.renderPipeId === 'graphics' && mask.children.length === 0 && !mask.renderGroup && isAlive(mask);
  if (!isSimple || node._maskOptions?.inverse) return null;
  const box = emptyBox();
  kindOf(mask)!.measure(mask, box, renderer);
  return mapBox(box, box, mask.groupTransform);
}

/** Whether Pixi would throw on one of the node's masks. */
export function hasDeadMask({ mask }: Container): boolean {
  return typeof mask === 'object' && !!mask && (mask.destroyed || !isAlive(mask));
}

/** The one filled box that a mask is, if it is no more than that. */
export function loneFillOf(mask: Container): Shape | null {
  const isPlain = mask.renderPipeId === 'graphics' && mask.children.length === 0 && isAlive(mask);
  const shapes = isPlain ? shapesOf(mask as Graphics) : null;
  return shapes?.length === 1 && !shapes[0].stroke ? shapes[0] : null;
}

/** What a node is cut to, if that is its only effect and the shader could test it. In the space of its mask. */
export function clipShapeOf(node: Container, scan: Scan): Shape | Drawing | null {
  if (node.effects!.length !== 1 || !hasStencilMask(node) || node._maskOptions?.inverse) return null;
  const mask = node.mask as Container;
  const isUsual = !mask.includeInBuild && isVisible(mask) && !mask.effects?.length && !mask.parentRenderLayer;
  if (!isUsual || mask.children.length > 0 || !isAlive(mask)) return null;
  const shape = loneFillOf(mask);
  if (shape && !shape.isEllipse) return shape;
  const drawing = (mask as Graphics).roundPixels ? null : kindOf(mask)?.drawingOf?.(mask, scan);
  // A graphic's figures all wind one way, and so make a union. A path's fill may wind against its stroke.
  return drawing && !mayBeDense(drawing) && (!drawing.isOfPath || drawing.figures.length < 2) ? drawing : null;
}
