import type { Container, Filter, Rectangle, Renderer, RenderLayer, ViewContainer } from 'pixi.js';
import { emptyBox, mapBox, type Box } from '../tracking/box';
import { declaredTracking } from '../tracking/declarations';
import { recordOf, trackerOf } from '../tracking/links';
import type { Snapshot } from '../tracking/Snapshot';
import { isAlive, kindOf, texturesOf } from './nodeKinds';
import { addShader, addWorldPlacement } from './shaders';

const KNOWN_PIPES = ['filter', 'stencilMask', 'alphaMask', 'colorMask'];

/** What a node's masks and filters mean for drawing part of it. */
export interface EffectTraits {
  /** Its picture depends on all of its subtree, so none of that may be left out. */
  isPiece: boolean;
  /** Its filters' area can't be told from its content. */
  isLoose: boolean;
  isUnknown: boolean;
  readsBackdrop: boolean;
  /** How far its filters reach, in view units. Above 0 for any filter that is on. */
  pad: number;
}

const activeFilters = (node: Container): readonly Filter[] => node.filters?.filter(({ enabled }) => enabled) ?? [];

export function readEffects(node: Container): EffectTraits {
  const pipes = node.effects!.map(({ pipe }) => pipe);
  const filters = activeFilters(node);
  const isUnknown = pipes.some((pipe) => !KNOWN_PIPES.includes(pipe));
  // Pixi rounds a filter's area out to its own pixels, and those of an inherited resolution are covered by the margin.
  const resolutions = filters.map(({ resolution }) => (resolution === 'inherit' ? 1 : resolution));
  const rounding = filters.length > 0 ? 1 / Math.min(1, ...resolutions) : 0;
  // After a mask inside an inverse one, Pixi draws the later siblings differently.
  const isInverse = !!node.mask && !!node._maskOptions?.inverse;
  return {
    isPiece: filters.length > 0 || pipes.includes('alphaMask') || isInverse || isUnknown,
    isLoose: isUnknown,
    isUnknown,
    readsBackdrop: filters.some(({ blendRequired }) => blendRequired),
    pad: filters.reduce((sum, { padding }) => sum + Math.max(padding, 0), rounding),
  };
}

/** The fixed area of a node's filters, if it has one and they are on. */
export const filterAreaOf = (node: Container): Rectangle | undefined =>
  node.filterArea && activeFilters(node).length > 0 ? node.filterArea : undefined;

/** Whether, inside a filter, the node makes Pixi work out an area that depends on the view or lies off its content. */
export function widensFilterArea(node: Container, andBelow: boolean): boolean {
  if (node.boundsArea || (node.mask && typeof node.mask === 'object')) return true;
  return andBelow && node.children.some((child) => child.isRenderGroup || widensFilterArea(child, true));
}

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

/** The masks being described, since a node can be inside its own mask. */
const openMasks = new Set<Container>();

/** Describes a node's own content, and its masks and filters. */
export function describeNode(node: Container, snapshot: Snapshot, renderer: Renderer): void {
  const kind = kindOf(node);
  const declared = declaredTracking(node);
  if (kind && isAlive(node)) kind.describe(node, snapshot.add((node as ViewContainer).roundPixels), renderer);
  // It must still hear of a texture that has yet to load.
  else if (kind && !node.destroyed) for (const texture of texturesOf(node)) snapshot.addTexture(texture);
  if (declared) {
    snapshot.add(declared.version ? declared.version(node) : node._didViewChangeTick);
    for (const texture of declared.textures?.(node) ?? []) snapshot.addTexture(texture);
  }
  if (!node.effects?.length) return;

  const { filters, filterArea, boundsArea, mask } = node;
  for (const filter of filters ?? []) addShader(filter, snapshot);
  for (const area of [filterArea, boundsArea]) snapshot.add(area?.x).add(area?.y).add(area?.width).add(area?.height);
  snapshot.add(mask).add(node._maskOptions?.inverse).add(node._maskOptions?.channel);
  if (typeof mask !== 'object' || !mask || openMasks.has(mask)) return;
  openMasks.add(mask);
  try {
    describeTree(mask, snapshot, renderer);
  } finally {
    openMasks.delete(mask);
  }
  if (mask.parentRenderGroup === (node.renderGroup ?? node.parentRenderGroup)) return;
  addWorldPlacement(mask, snapshot);
  addWorldPlacement(node, snapshot);
}

export function describeForeignMembers(layer: Container, snapshot: Snapshot, renderer: Renderer): void {
  for (const member of (layer as RenderLayer).renderLayerChildren) {
    if (recordOf(member)) describeTree(member, snapshot, renderer);
  }
}

/** Describes nodes that are drawn as part of another, and may be anywhere: in another group, or in no tree at all. */
function describeTree(node: Container, snapshot: Snapshot, renderer: Renderer): void {
  snapshot.dependencies?.nodes.push(node);
  snapshot.add(node).add(node.destroyed).addMatrix(node.relativeGroupTransform);
  snapshot.add(node.groupColorAlpha).add(node.globalDisplayStatus).add(node.groupBlendMode);
  snapshot.add(node.isCachedAsTexture && trackerOf(node.renderGroup)?.cacheVersion);
  // Nothing is ever equal to a new object.
  if (kindOf(node)?.isUnknown && !declaredTracking(node)) snapshot.add({});
  describeNode(node, snapshot, renderer);
  for (const child of node.children) describeTree(child, snapshot, renderer);
}
