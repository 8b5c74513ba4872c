import {
  Container,
  ViewContainer,
  type Bounds,
  type Graphics,
  type InstructionSet,
  type PointData,
  type Rectangle,
  type Renderer,
  type RenderLayer,
} from 'pixi.js';
import { innerRecordOf, recordOf } from '../tracking/links';
import { CHANGED, TOUCHED } from '../tracking/NodeRecord';
import { placeAmongSiblings, reconcileOrder, swapRanks } from '../tracking/order';
import { isRenderLayer, shownMembersOf } from '../tracking/renderLayers';
import { hasDeadMask } from './effects';
import { inputLayer } from './inputHooks';
import { Interposer } from './interpose';
import { observeFields, releaseFields } from './observeFields';
import { updatePipeData } from './pipeData';

/** An instruction set that Oriel builds. It draws nested render groups itself. */
export interface OwnInstructionSet extends InstructionSet {
  addNestedGroup?(root: Container): void;
  /** While Pixi's traversal draws a part of the tree: deals with a node's own content, or returns false for Pixi to. */
  takeContent?(node: Container): boolean;
}

// These catch the edits that Pixi doesn't report to the render group, or reports without saying which node it was.

function noticeMove(parent: Container, child: Container, wasChild: boolean): void {
  const record = wasChild && child.parent === parent ? recordOf(child) : undefined;
  if (record && placeAmongSiblings(record, false)) record.mark(CHANGED);
  if (parent.sortDirty) noticeUnsorted(parent);
}

function noticeUnsorted(parent: Container | null): void {
  const record = parent && innerRecordOf(parent);
  record?.tracker.unsorted.add(record);
  record?.tracker.activate();
}

const containerLayer = (base: Container): object & ThisType<Container> => ({
  __proto__: base,
  addChild(...children: Container[]): Container {
    const wasChild = children[0]?.parent === this;
    const added = super.addChild(...children);
    if (children.length === 1) noticeMove(this, children[0], wasChild);
    return added;
  },
  addChildAt(child: Container, index: number): Container {
    const wasChild = child.parent === this;
    const added = super.addChildAt(child, index);
    noticeMove(this, child, wasChild);
    return added;
  },
  swapChildren(first: Container, second: Container): void {
    super.swapChildren(first, second);
    const [a, b] = [recordOf(first), recordOf(second)];
    if (a && b && a !== b) swapRanks(a, b);
  },
  sortChildren(): void {
    const { sortDirty } = this;
    super.sortChildren();
    if (sortDirty) reconcileOrder(this.children);
  },
  depthOfChildModified(): void {
    super.depthOfChildModified();
    noticeUnsorted(this.parent);
    if (this.parentRenderLayer) recordOf(this.parentRenderLayer)?.tracker.activate();
  },
  _markStructureAsChanged(): void {
    super._markStructureAsChanged();
    innerRecordOf(this)?.mark(TOUCHED);
  },
  get boundsArea(): Rectangle {
    return super.boundsArea;
  },
  set boundsArea(value: Rectangle) {
    if (!value && !super.boundsArea) return;
    observeContent(this, 'boundsArea');
    this.boundsArea = value;
  },
  get scale(): PointData {
    return super.scale;
  },
  set scale(value: PointData) {
    // Without this read, Pixi takes a first assignment of 1 for a change from 0.
    void super.scale;
    super.scale = value;
  },
  collectRenderables(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    if (instructions.addNestedGroup && hasDeadMask(this)) return;
    if (!instructions.addNestedGroup || !this.renderGroup) super.collectRenderables(instructions, renderer, layer);
    else if (this.includeInBuild && (this.parentRenderLayer ?? layer) === layer) instructions.addNestedGroup(this);
  },
  collectRenderablesSimple(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    // Given the layer, Pixi would draw a member of it a second time, as the descendant of another.
    super.collectRenderablesSimple(instructions, renderer, instructions.addNestedGroup ? null : layer);
  },
  /** Sizes a filter. A layer's member counts only where it is drawn, since its changes repaint nothing elsewhere. */
  _getGlobalBoundsRecursive(factorsLayers: boolean, bounds: Bounds, layer: RenderLayer): void {
    const { parentRenderLayer } = this;
    if (!factorsLayers || !parentRenderLayer) return super._getGlobalBoundsRecursive(factorsLayers, bounds, layer);
    if (parentRenderLayer !== layer) return;
    // Given the layer, Pixi would also count its other members below this one. No other node is in this stand-in.
    this.parentRenderLayer = {} as RenderLayer;
    try {
      super._getGlobalBoundsRecursive(true, bounds, this.parentRenderLayer);
    } finally {
      this.parentRenderLayer = parentRenderLayer;
    }
  },
});

const viewLayer = (base: object): object & ThisType<ViewContainer> => ({
  __proto__: base,
  get roundPixels(): boolean {
    return super.roundPixels;
  },
  set roundPixels(value: boolean) {
    if (!!value !== super.roundPixels) innerRecordOf(this)?.mark(CHANGED);
    super.roundPixels = value;
  },
  collectRenderablesSimple(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    if (instructions.takeContent?.(this)) {
      return Container.prototype.collectRenderablesSimple.call(this, instructions, renderer, null!);
    }
    const record = innerRecordOf(this);
    if (record) updatePipeData(record, renderer);
    super.collectRenderablesSimple(instructions, renderer, layer);
  },
});

const graphicsLayer = (base: object): object & ThisType<Graphics> => ({
  __proto__: base,
  // It edits the last shape, and Pixi takes it that the fill just before has flagged that.
  cut(): Graphics {
    super.cut();
    this.context['onUpdate']();
    return this;
  },
});

function noticeMembers(layer: Container, members: readonly Container[]): void {
  recordOf(layer)?.tracker.activate();
  for (const member of members) recordOf(member)?.mark(CHANGED);
}

const renderLayerLayer = (base: object): object & ThisType<RenderLayer> => ({
  __proto__: base,
  attach(...members: Container[]): Container {
    noticeMembers(
      this,
      members.filter((member) => member.parentRenderLayer !== this),
    );
    return super.attach(...members);
  },
  detach(...members: Container[]): Container {
    noticeMembers(
      this,
      members.filter((member) => member.parentRenderLayer),
    );
    return super.detach(...members);
  },
  detachAll(): void {
    noticeMembers(this, this.renderLayerChildren);
    super.detachAll();
  },
  collectRenderables(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    if (!instructions.addNestedGroup) return super.collectRenderables(instructions, renderer, layer);
    for (const member of shownMembersOf(this)) member.collectRenderables(instructions, renderer, this);
  },
  _getGlobalBoundsRecursive(factorsLayers: boolean, bounds: Bounds): void {
    if (factorsLayers) for (const member of shownMembersOf(this)) member._getGlobalBoundsRecursive(true, bounds, this);
  },
  sortRenderLayerChildren(): void {
    const { tracker, details } = recordOf(this) ?? {};
    super.sortRenderLayerChildren();
    // A sort by hand. One that the tracker asked for is taken in straight away.
    if (details && !this.sortableChildren) tracker?.activate();
  },
});

const nodes = new Interposer<Container>((base) => {
  const layer = containerLayer(inputLayer(base));
  if (base instanceof ViewContainer) return 'cut' in base ? graphicsLayer(viewLayer(layer)) : viewLayer(layer);
  return 'sortRenderLayerChildren' in base ? renderLayerLayer(layer) : layer;
});

/** The plain fields that Pixi reads when it draws a node, and flags nothing for. Each is observed once it matters. */
const UNFLAGGED_FIELDS = ['applyAnchorToTexture', 'boundsArea', 'includeInBuild', 'sortableChildren', 'sortFunction'];

function observeContent(node: Container, ...fields: string[]): void {
  observeFields(node, fields, () => innerRecordOf(node)?.mark(CHANGED));
}

export function hookNode(node: Container): void {
  nodes.hook(node);
  if (node.renderPipeId === 'tilingSprite') observeContent(node, 'applyAnchorToTexture');
  else if (!node.renderPipeId && isRenderLayer(node)) observeContent(node, 'sortableChildren', 'sortFunction');
  if (Object.hasOwn(node, 'boundsArea')) observeContent(node, 'boundsArea');
}

/** Does the sort that a container's children are due, now or when `sortableChildren` is turned on. */
export function sortWhenAllowed(node: Container): void {
  if (node.sortableChildren) node.sortChildren();
  else if (node.sortDirty) observeFields(node, ['sortableChildren'], () => noticeUnsorted(node));
}

/** Notices when a node that is left out of normal drawing, as a mask is, comes back. */
export function observeExclusion(node: Container): void {
  // Pixi turns the field on and off each time that it draws a mask, which is not measurable for as long as it is one.
  observeFields(node, ['includeInBuild'], () => node.measurable && recordOf(node)?.mark(CHANGED));
}

export function unhookNode(node: Container): void {
  nodes.unhook(node);
  releaseFields(node, UNFLAGGED_FIELDS);
  // Pixi's render pipes may have missed changes while this flag was kept clear.
  if (node.renderPipeId) node.didViewUpdate = true;
}

/** Whether a node's class replaces Pixi's way of collecting what to draw. */
export function drawsItsOwnWay(node: Container): boolean {
  const { collectRenderables, collectRenderablesSimple } = nodes.baseOf(node);
  const usual = node instanceof ViewContainer ? ViewContainer.prototype : Container.prototype;
  const isUsual =
    collectRenderables === usual.collectRenderables && collectRenderablesSimple === usual.collectRenderablesSimple;
  return !isUsual && !isRenderLayer(node);
}
