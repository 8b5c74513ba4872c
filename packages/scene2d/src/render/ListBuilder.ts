import type { Engine } from '@oriel/core';
import {
  Matrix,
  type Container,
  type Graphics,
  type PointData,
  type RenderGroup,
  type Shader,
  type Size,
} from 'pixi.js';
import { addBox, emptyBox, mapBox, padBox, type Box } from '../common/box';
import { Scan } from '../common/Snapshot';
import { isPath } from '../paths/Drawing';
import type { DrawList } from '../pixi/DrawList';
import { hasDeadMask } from '../pixi/effects';
import { MASK_MARGIN } from '../pixi/FilterGrid';
import { hasColorMask, selfContainedFiltersOf } from '../pixi/filterSteps';
import { blendModeOf, isCanvasText, isInMask, isVisible } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { canDrawGroup, handDownBlendMode, tintRootOnce, worldTransformOf } from '../pixi/renderGroups';
import { shaders } from '../pixi/shaders';

import { isLeftOut, isOutOfRange, type DetailView } from '../world/detailRanges';
import type { GroupTracker } from '../world/GroupTracker';
import { innerRecordOf, worldTrackerOf } from '../world/links';
import {
  CONTENT,
  DETAILED,
  EFFECTS,
  LAYER,
  LEAF,
  NodeRecord,
  HAS_CUSTOM_TRAVERSAL,
  COMPOSITE,
  VECTOR,
} from '../world/NodeRecord';
import { drawnMembersOf, membersOf } from '../world/renderLayers';
import { DEFAULT_LAYERS, effectiveLayersOf } from '../world/visibilityLayers';
import type { Batcher } from './Batcher';
import type { DrawBuffers } from './DrawBuffers';
import { DrawnSpaces } from './DrawnSpaces';
import { planOnce, type FilterPlan } from './FilterPlan';
import type { KeptFilters } from './KeptFilters';
import { NodePainter } from './NodePainter';
import { ORIGIN } from './origins';
import { loadedCurves } from './loadedCurves';
import type { PathPainter } from './PathPainter';
import { RasterPainter, type RasterSettings } from './RasterPainter';
import { RenderResources } from './RenderResources';
import { ALL, select } from './selection';

export interface DrawingSettings extends RasterSettings {
  /** Whether graphics and sprites get their smooth edges from coverage. */
  hasSmoothShapes: boolean;
  /** The view's own, in which its vertices last. Null for a drawing that has no view. */
  buffers: DrawBuffers | null;
  pixelSize: Size;
  cullMask: number;
  /** What detail ranges are judged in. Without it, nothing is left out. */
  detail?: DetailView;
  /** Whether masks that are one graphic or path are tested by the shader. */
  hasShaderClips: boolean;
  /** Whether the outermost filters go by way of a layer, which has colours and no other attachment. */
  hasLayers: boolean;
  /** Whether the view is in motion, so that its picture need not be exact. */
  isInMotion: boolean;
  /** Absent where filters are run each time. */
  keptFilters?: KeptFilters;
  /** How many layers the drawing lies in. */
  depth: number;
}

/** Calls `commands` inside a Pixi render into the drawing's target. */
export type Render = (commands: () => void) => void;

/** An area to draw, in view units (null for no limit), and a function that confines drawing to it. */
export interface DrawingArea {
  box: Box | null;
  clip?(): void;
}

/** Sorting the selected members costs more than passing over all of them once this share is selected. */
const SORTED_SHARE = 1 / 8;
/** A group's records don't know the blend mode of its root, so only these can be handed down to them. */
const HANDED_DOWN_BLENDS = /^(add|multiply|screen|erase)$/;

/** Walks a tracked group in drawing order, and adds to a draw list the nodes that an area needs. */
export class ListBuilder {
  private area: Box | null = null;
  /** The layers of the nodes that have none within their render group. */
  groupLayers = DEFAULT_LAYERS;
  /** How many composites, and trees that Pixi traverses, what is being added is in. */
  private enclosures = 0;
  /** Of the filters around what is being added, if their result is to be kept. */
  private filterPlan: FilterPlan | null = null;
  /** Hears of each record that is added, for the layer that is being drawn. */
  onRecord: ((record: NodeRecord) => void) | null = null;
  /** Each draws a part of a layer that the list shows. */
  readonly layerJobs: (() => void)[] = [];
  private readonly usedShaders = new Set<Shader>();
  /** Each takes back a change to what nodes inherit. Meshes read that only as they are drawn. */
  readonly undoSteps: (() => void)[] = [];

  readonly list: DrawList;
  readonly batcher: Batcher | null;
  readonly painter: NodePainter;
  readonly rasters: RasterPainter;
  /** Null while the code for curves isn't there. */
  private readonly paths: PathPainter | null;
  readonly spaces: DrawnSpaces;
  /** The point of the render group that the batcher counts positions from. */
  private origin = ORIGIN;

  /** @param custom A list with a batcher of the program's. */
  constructor(
    readonly engine: Engine,
    readonly settings: DrawingSettings,
    custom?: DrawList,
  ) {
    const resources = engine.parts.get(RenderResources).at(settings.depth);
    this.list = custom ?? resources.list;
    this.batcher = custom ? null : resources.batcher;
    const { scale, pixelSize, hasSmoothShapes: hasSmoothEdges } = settings;
    this.spaces = new DrawnSpaces(this.batcher, scale, { pixelSize, hasSmoothEdges });
    const view = { minX: 0, minY: 0, maxX: pixelSize.width, maxY: pixelSize.height };
    this.rasters = new RasterPainter(engine, settings, padBox(view, 1));
    const curves = loadedCurves();
    this.paths = curves && new curves.PathPainter(engine, this.list, this.batcher, this.spaces, scale);
    this.painter = new NodePainter(
      engine,
      this.list,
      this.batcher,
      this.spaces,
      this.rasters,
      this.paths,
      hasSmoothEdges,
    );
  }

  /** With the group placed as the root. */
  draw(tracker: GroupTracker, areas: readonly DrawingArea[], render: Render): void {
    this.drawInGroup(tracker.group, render, () => {
      for (const { box, clip } of areas) {
        this.setArea(box);
        if (clip) this.list.addStep(clip);
        this.addGroupContent(tracker);
      }
    });
  }

  /** Draws what `add` adds, after any layers that it needs. Those can't be drawn inside another render. */
  drawInGroup(group: RenderGroup, render: Render, add: () => void): void {
    const { list, usedShaders, settings, layerJobs } = this;
    const build = (): void => {
      this.inGroup(group, add);
      this.rasters.cache.upload();
      // Filters rewrite their own uniforms as they run. So edits are noticed first, and the rest accepted after.
      const scan = new Scan(this.engine);
      for (const shader of usedShaders) shaders.versionOf(shader, scan);
    };
    if (this.batcher) this.batcher.isInMotion = settings.isInMotion;
    this.painter.keepsVertices = this.batcher?.prepare(settings.isCheck ? null : settings.buffers) ?? false;
    try {
      render(() => {
        list.build(build, (root) => this.addGroupWithinPixi(root));
        if (layerJobs.length === 0) list.draw();
      });
      for (const job of layerJobs) job();
      if (layerJobs.length > 0) render(() => list.draw());
    } finally {
      list.end();
      for (const undo of this.undoSteps.splice(0).reverse()) undo();
    }
    for (const shader of usedShaders) shaders.accept(shader);
  }

  setArea(box: Box | null): void {
    const { scale } = this.settings;
    this.area = box;
    this.painter.area = box && mapBox(emptyBox(), box, new Matrix().scale(scale, scale));
  }

  private inGroup(group: RenderGroup, add: () => void): void {
    const { list, spaces, origin } = this;
    list.pushGroup(group, this.settings.pixelSize);
    spaces.inGroup(worldTransformOf(group), () => {
      this.setOrigin(spaces.origin);
      add();
    });
    this.setOrigin(origin);
    list.popGroup();
  }

  /** The batcher reads it both as nodes are added and as they are drawn. */
  private setOrigin(origin: PointData): void {
    const { batcher } = this;
    if (!batcher || origin === this.origin) return;
    this.origin = origin;
    this.list.addStep(() => batcher.setOrigin(origin));
    batcher.setOrigin(origin);
  }

  private addGroupContent(tracker: GroupTracker): void {
    const selection = this.area ? select(tracker, this.area, worldTransformOf(tracker.group)) : ALL;
    const { root, slots, ownsGroup, outer } = tracker;
    if (ownsGroup && outer && root.flags & CONTENT && !root.node.isCachedAsTexture)
      this.undoSteps.push(tintRootOnce(root.node));
    if (selection === ALL || root.selected || slots.boxes[root.id * 4] !== Infinity) this.add(root, selection);
  }

  private add(record: NodeRecord, selection: number): void {
    const { flags, node } = record;
    const { detail } = this.settings;
    if (flags & DETAILED && detail && isOutOfRange(node, node.worldTransform, detail.stretch)) return;
    if (record.scope?.record === record) loadedCurves()!.addScope(this, record.scope, selection);
    else this.addBare(record, selection);
  }

  /** Tells what is kept of the drawing that a record is in it. */
  note(record: NodeRecord): void {
    this.filterPlan?.note!(record);
    this.onRecord?.(record);
  }

  /** Adds a record with its mask and its filters, but not the effects that `setEffects` gave it. */
  addBare(record: NodeRecord, selection: number): void {
    const { flags, node } = record;
    this.note(record);
    if (record.nested) return this.addGroup(record.nested, record.layers, selection === ALL);

    if (flags & EFFECTS && !record.details!.clipShape && hasDeadMask(node)) return;
    const used = record.details?.dependencies?.shaders;
    if (used?.length) for (const shader of used) this.usedShaders.add(shader);
    if (flags & HAS_CUSTOM_TRAVERSAL) {
      const isRoot = record === record.tracker.root;
      return this.seeingAround(record, null, () => this.list.addTree(node, isRoot, (met) => this.takeContent(met)));
    }

    if (flags & COMPOSITE) return this.addComposite(record);
    if (flags & EFFECTS && !record.details!.tiledPad) this.addMasked(record, selection);
    else this.addWithMembers(record, selection);
  }

  private addMasked(record: NodeRecord, selection: number): void {
    const { node, details } = record;
    const { list, settings } = this;
    const mask = node.mask as Container;
    const clip = this.batcher && settings.hasShaderClips && this.enclosures === 0 ? details!.ownClip : null;
    // Without smooth edges, a graphic with curves is Pixi's triangles, as a mask too.
    const isTested = clip?.isTestedByShader && (settings.hasSmoothShapes || !('figures' in clip.shape) || isPath(mask));
    if (clip && isTested) return this.spaces.inClip(clip, mask, () => this.addWithMembers(record, selection));
    if (
      this.paths &&
      list.renderer.name === 'canvas' &&
      settings.hasSmoothShapes &&
      details!.clipShape &&
      !isPath(mask)
    ) {
      return this.paths.clipOnCanvas(mask as Graphics, () => this.addWithMembers(record, selection));
    }
    this.list.pushEffects(node, null);
    this.addWithMembers(record, selection);
    this.list.popEffects(node, null);
  }

  private addWithMembers(record: NodeRecord, selection: number): void {
    if (record.flags & CONTENT && this.shows(record)) this.painter.add(record);
    if ((record.flags & (LEAF | LAYER)) === LEAF) return;
    if (selection === ALL) this.addEveryMember(record, ALL);
    else this.addSelectedMembers(record, selection);
  }

  private addComposite(record: NodeRecord): void {
    const { list, filterPlan: outer } = this;
    const { rasterMotion } = this.settings;
    const plan = this.getsLayer(record) ? (this.planKeptFilters(record) ?? planOnce(record, this.engine)) : null;
    list.pushEffects(record.node, plan);
    if (!plan || plan.note) {
      plan?.note!(record);
      this.filterPlan = plan ?? outer;
      const softDraws = rasterMotion?.softDraws;
      this.enclosing(() => this.seeingAround(record, plan, () => this.addWithMembers(record, ALL)));
      if (softDraws !== rasterMotion?.softDraws) plan?.noteSoft?.();
      this.filterPlan = outer;
    }
    list.popEffects(record.node, plan);
  }

  /** Calls `add` for what is drawn into a texture of Pixi's, or by Pixi's traversal. */
  enclosing(add: () => void): void {
    this.enclosures++;
    add();
    this.enclosures--;
  }

  /** Calls `add` for the content of a composite, whose filters may bring into view what lies outside it. */
  private seeingAround({ node, pad }: NodeRecord, plan: FilterPlan | null, add: () => void): void {
    const { rasters, painter, settings, engine } = this;
    const { seen } = rasters;
    const { area } = painter;
    painter.area = null;
    const isUncut = node.filters?.some(({ enabled, clipToViewport }) => enabled && !clipToViewport);
    // A filter inside an alpha mask can read all that the mask takes in.
    const mayLieInMask = pad > 0 && (this.enclosures > 1 || !!node.mask);
    const reach = pad * settings.scale + (mayLieInMask ? MASK_MARGIN : 0);
    rasters.seen = padBox({ ...seen }, isUncut ? engine.maxTextureSize : reach);
    if (plan?.area) addBox(rasters.seen, plan.area.clone().scale(settings.scale));
    add();
    rasters.seen = seen;
    painter.area = area;
  }

  private getsLayer({ node }: NodeRecord): boolean {
    const isOutermost = this.enclosures === 0 && this.settings.hasLayers && !!this.batcher;
    return isOutermost && !!selfContainedFiltersOf(node) && !hasColorMask(this.list.renderer);
  }

  private planKeptFilters(record: NodeRecord): FilterPlan | null {
    const { keptFilters, scale, pixelSize, cullMask, hasSmoothShapes, isInMotion, isCheck, detail } = this.settings;
    if (!keptFilters) return null;
    const { origin } = this;
    const look = [scale, cullMask, this.groupLayers, hasSmoothShapes, detail?.stretch?.a, detail?.stretch?.d];
    return keptFilters.plan(record, {
      look,
      rounding: [pixelSize.width, pixelSize.height, origin.x, origin.y],
      isInMotion,
      isCheck,
    });
  }

  private addEveryMember(parent: NodeRecord, selection: number): void {
    const members = drawnMembersOf(parent);
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      if (selection === ALL || member.selection === selection) this.addMember(member, parent, selection);
    }
  }

  private addSelectedMembers(parent: NodeRecord, selection: number): void {
    const { selected } = parent;
    if (!selected) return;
    parent.selected = null;
    if (selected.length > membersOf(parent).length * SORTED_SHARE) return this.addEveryMember(parent, selection);
    if (parent.flags & LAYER) {
      const ranks = parent.details!.layerRanks!;
      selected.sort((a, b) => ranks.get(a.node)! - ranks.get(b.node)!);
    } else {
      const { ranks } = parent.tracker.slots;
      selected.sort((a, b) => ranks[a.id] - ranks[b.id]);
    }
    for (let index = 0; index < selected.length; index++) this.addMember(selected[index], parent, selection);
  }

  private addMember(record: NodeRecord, parent: NodeRecord, selection: number): void {
    // A render layer's member goes with its own ancestors.
    if (!(parent.flags & LAYER && this.leavesOut(record.node))) this.add(record, selection);
  }

  private leavesOut(node: Container): boolean {
    const { detail } = this.settings;
    return !!detail && isLeftOut(node, detail);
  }

  shows({ layers }: { layers: number }): boolean {
    return ((layers || this.groupLayers) & this.settings.cullMask) !== 0;
  }

  /** Culls or sharpens a node that Pixi's traversal has come to, perhaps from another render group, but never a mask. */
  private takeContent(node: Container): boolean {
    if (!isAlive(node)) return true;
    if (isInMask(node)) return false;
    if (!(effectiveLayersOf(node) & this.settings.cullMask) || this.leavesOut(node)) return true;
    const record = innerRecordOf(node);
    if (!record || !(isCanvasText(node) || record.flags & VECTOR)) return false;
    this.packAfresh(() => this.spaces.asPixiPlaces(() => this.painter.add(record)));
    return true;
  }

  private addGroup(tracker: GroupTracker, layers: number, isEntire: boolean): void {
    const { area, groupLayers, list } = this;
    const { group } = tracker;
    const isCached = group.root.isCachedAsTexture && tracker.outer !== null;
    if (!isCached && !canDrawGroup(group)) return;
    this.groupLayers = layers || groupLayers;
    if (!isCached) {
      // Inside a composite nothing may be left out. Elsewhere the group culls for itself.
      if (isEntire && (tracker.outer?.composite || !area)) this.area = null;
      this.inGroup(group, () => this.addNested(tracker));
    } else if (this.groupLayers & this.settings.cullMask) list.addCachedGroup(group);
    this.area = area;
    this.groupLayers = groupLayers;
  }

  /** A container that became a render group only to be shown elsewhere still passes its blend mode on here. */
  private addNested(tracker: GroupTracker): void {
    const { node } = tracker.root;
    if (!tracker.ownsGroup || !HANDED_DOWN_BLENDS.test(blendModeOf(node))) return this.addGroupContent(tracker);
    this.undoSteps.push(handDownBlendMode(node));
    this.packAfresh(() => this.addGroupContent(tracker));
  }

  /** For nodes that are drawn otherwise than their records say, so that their vertices can't be kept. */
  private packAfresh(add: () => void): void {
    const { painter } = this;
    const { keepsVertices } = painter;
    painter.keepsVertices = false;
    add();
    painter.keepsVertices = keepsVertices;
  }

  /** A render group that Pixi's traversal has come to, in a mask or a node that draws its own way. */
  private addGroupWithinPixi(root: Container): void {
    const tracker = worldTrackerOf(root);
    const { area } = this;
    this.area = null;
    const layers = isInMask(root) ? -1 : effectiveLayersOf(root);
    if (tracker && isVisible(root)) this.enclosing(() => this.addGroup(tracker, layers, true));
    this.area = area;
  }
}
