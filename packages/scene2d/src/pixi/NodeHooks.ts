import { observeFields, releaseFields } from '@oriel/core';
import {
  Bounds,
  Container,
  ViewContainer,
  type Graphics,
  type InstructionSet,
  type PointData,
  type Rectangle,
  type Renderer,
  type RenderLayer,
} from 'pixi.js';
import { widestReach } from '../common/box';
import { Interposer } from '../common/Interposer';
import { effectsOf } from '../common/NodeEffects';
import { hasDeadMask } from './effects';
import { inheritedStateLayer, uncoverInheritedState } from './inheritedState';
import { inputLayer } from './inputHooks';
import { isRenderLayer, raiseViewFlag } from './nodeState';
import { uncoverFields } from './uncoverFields';

/** An instruction set that Oriel builds. It draws nested render groups itself. */
export interface OwnInstructionSet extends InstructionSet {
  addNestedGroup?(root: Container): void;
  /** While Pixi's traversal draws a part of the tree: deals with a node's own content, or returns false for Pixi to. */
  takeContent?(node: Container): boolean;
}

/** Hears the edits that Pixi doesn't report to the render group, or reports without saying which node it was. */
export interface NodeListener {
  /** What a node draws has changed, or may have. */
  changed(node: Container): void;
  touched(node: Container): void;
  /** Whether or where it is drawn within its parent has. */
  placementChanged(node: Container): void;
  inputChanged(node: Container): void;
  /** A child is about to be put at an index, which saves a search for it. */
  willInsert(parent: Container, index: number): void;
  /** It has another index among the same siblings, or may have. */
  reordered(child: Container): void;
  swapped(first: Container, second: Container): void;
  sorted(parent: Container): void;
  needsSorting(parent: Container | null): void;
  /** A render layer's members, or their order, may have changed. */
  layerChanged(layer: Container): void;
  /** Pixi's traversal is about to give a node to its render pipe. */
  willDraw(node: Container, renderer: Renderer): void;
  shownMembersOf(layer: RenderLayer): Container[];
  /** What a node inherits, of transform and colour, is about to be read. */
  willRead(node: Container): void;
}

function noticeMove(parent: Container, child: Container, wasChild: boolean, listener: NodeListener): void {
  if (wasChild && child.parent === parent) listener.reordered(child);
  if (parent.sortDirty) listener.needsSorting(parent);
}

const containerLayer = (base: Container, listener: NodeListener): object & ThisType<Container> => ({
  __proto__: base,
  addChild(...children: Container[]): Container {
    const wasChild = children[0]?.parent === this;
    const added = super.addChild(...children);
    if (children.length === 1) noticeMove(this, children[0], wasChild, listener);
    return added;
  },
  addChildAt(child: Container, index: number): Container {
    const wasChild = child.parent === this;
    listener.willInsert(this, index);
    const added = super.addChildAt(child, index);
    noticeMove(this, child, wasChild, listener);
    return added;
  },
  swapChildren(first: Container, second: Container): void {
    super.swapChildren(first, second);
    listener.swapped(first, second);
  },
  sortChildren(): void {
    const { sortDirty } = this;
    super.sortChildren();
    if (sortDirty) listener.sorted(this);
  },
  depthOfChildModified(): void {
    super.depthOfChildModified();
    listener.needsSorting(this.parent);
    if (this.parentRenderLayer) listener.layerChanged(this.parentRenderLayer);
  },
  _markStructureAsChanged(): void {
    super._markStructureAsChanged();
    listener.touched(this);
  },
  get boundsArea(): Rectangle {
    return super.boundsArea;
  },
  set boundsArea(value: Rectangle) {
    if (!value && !super.boundsArea) return;
    observeFields(this, ['boundsArea'], () => listener.changed(this));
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
  /** Sizes a filter. A node counts only if and where it is drawn, since its changes repaint nothing elsewhere. */
  _getGlobalBoundsRecursive(factorsLayers: boolean, bounds: Bounds, layer: RenderLayer): void {
    const { parentRenderLayer } = this;
    if (factorsLayers && !this.includeInBuild) return;
    if (!factorsLayers) return super._getGlobalBoundsRecursive(false, bounds, layer);
    if (parentRenderLayer && parentRenderLayer !== layer) return;
    const reach = effectsOf(this)?.reach;
    const own = reach ? new Bounds() : bounds;
    // Given the layer, Pixi would also count its other members below this one. No other node is in this stand-in.
    if (parentRenderLayer) this.parentRenderLayer = {} as RenderLayer;
    try {
      super._getGlobalBoundsRecursive(true, own, parentRenderLayer ? this.parentRenderLayer! : layer);
    } finally {
      this.parentRenderLayer = parentRenderLayer;
    }
    if (reach && own.isValid) bounds.addBounds(own.pad(reach * widestReach(this.relativeGroupTransform)));
  },
});

const viewLayer = (base: object, listener: NodeListener): object & ThisType<ViewContainer> => ({
  __proto__: base,
  get roundPixels(): boolean {
    return super.roundPixels;
  },
  set roundPixels(value: boolean) {
    if (!!value !== super.roundPixels) listener.changed(this);
    super.roundPixels = value;
  },
  collectRenderablesSimple(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    if (instructions.takeContent?.(this)) {
      return Container.prototype.collectRenderablesSimple.call(this, instructions, renderer, null!);
    }
    listener.willDraw(this, renderer);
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

function noticeMembers(listener: NodeListener, layer: Container, members: readonly Container[]): void {
  listener.layerChanged(layer);
  for (const member of members) listener.placementChanged(member);
}

const renderLayerLayer = (base: object, listener: NodeListener): object & ThisType<RenderLayer> => ({
  __proto__: base,
  attach(...members: Container[]): Container {
    noticeMembers(
      listener,
      this,
      members.filter((member) => member.parentRenderLayer !== this),
    );
    return super.attach(...members);
  },
  detach(...members: Container[]): Container {
    noticeMembers(
      listener,
      this,
      members.filter((member) => member.parentRenderLayer),
    );
    return super.detach(...members);
  },
  detachAll(): void {
    noticeMembers(listener, this, this.renderLayerChildren);
    super.detachAll();
  },
  collectRenderables(instructions: OwnInstructionSet, renderer: Renderer, layer: RenderLayer): void {
    if (!instructions.addNestedGroup) return super.collectRenderables(instructions, renderer, layer);
    for (const member of listener.shownMembersOf(this)) member.collectRenderables(instructions, renderer, this);
  },
  _getGlobalBoundsRecursive(factorsLayers: boolean, bounds: Bounds): void {
    if (factorsLayers)
      for (const member of listener.shownMembersOf(this)) member._getGlobalBoundsRecursive(true, bounds, this);
  },
  sortRenderLayerChildren(): void {
    super.sortRenderLayerChildren();
    // A sort by hand. One that the tracker asked for is taken in straight away.
    if (!this.sortableChildren) listener.layerChanged(this);
  },
});

/** The plain fields that Pixi reads when it draws a node, and flags nothing for. Each is observed once it matters. */
const UNFLAGGED_FIELDS = ['applyAnchorToTexture', 'boundsArea', 'sortableChildren', 'sortFunction'];

const HIDDEN_ACCESSORS = ['includeInBuild', 'hitArea', 'accessible'];

export class NodeHooks extends Interposer<Container> {
  constructor(private readonly listener: NodeListener) {
    super((base) => {
      const lazy = inheritedStateLayer(inputLayer(base, listener.inputChanged), listener.willRead) as Container;
      const layer = containerLayer(lazy, listener);
      if (!(base instanceof ViewContainer))
        return 'sortRenderLayerChildren' in base ? renderLayerLayer(layer, listener) : layer;
      return 'cut' in base ? graphicsLayer(viewLayer(layer, listener)) : viewLayer(layer, listener);
    });
  }

  override hook(node: Container): void {
    uncoverInheritedState(node);
    uncoverFields(node, HIDDEN_ACCESSORS);
    super.hook(node);
    if (node.renderPipeId === 'tilingSprite') this.observeContent(node, 'applyAnchorToTexture');
    else if (!node.renderPipeId && isRenderLayer(node)) this.observeContent(node, 'sortableChildren', 'sortFunction');
    if (Object.hasOwn(node, 'boundsArea')) this.observeContent(node, 'boundsArea');
  }

  override unhook(node: Container): void {
    super.unhook(node);
    releaseFields(node, UNFLAGGED_FIELDS);
    raiseViewFlag(node);
  }

  /** Does the sort that a container's children are due, now or when `sortableChildren` is turned on. */
  sortWhenAllowed(node: Container): void {
    if (node.sortableChildren) node.sortChildren();
    else if (node.sortDirty) observeFields(node, ['sortableChildren'], () => this.listener.needsSorting(node));
  }

  /** Whether a node's class replaces Pixi's way of collecting what to draw. */
  drawsItsOwnWay(node: Container): boolean {
    const { collectRenderables, collectRenderablesSimple } = this.baseOf(node);
    const usual = node instanceof ViewContainer ? ViewContainer.prototype : Container.prototype;
    const isUsual =
      collectRenderables === usual.collectRenderables && collectRenderablesSimple === usual.collectRenderablesSimple;
    return !isUsual && !isRenderLayer(node);
  }

  private observeContent(node: Container, ...fields: string[]): void {
    observeFields(node, fields, () => this.listener.changed(node));
  }
}
