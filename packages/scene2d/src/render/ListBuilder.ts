import type { Engine } from '@oriel/core';
import type { Container, PointData, Shader, Size, Text } from 'pixi.js';
import type { DrawList } from '../pixi/DrawList';
import { hasDeadMask } from '../pixi/effects';
import { blendModeOf, groupOf, isCanvasText, isInMask, isVisible } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { openGroup } from '../pixi/openGroup';
import { canDrawGroup, moveGroupTo, worldTransformOf, type PlacedGroup } from '../pixi/renderGroups';
import { shaders } from '../pixi/shaders';
import { text } from '../pixi/textKinds';
import { emptyBox, isUpright, magnification, mapBox, overlaps, padBox, type Box } from '../common/box';
import { isLeftOut, isOutOfRange, type DetailView } from '../world/detailRanges';
import type { GroupTracker } from '../world/GroupTracker';
import { innerRecordOf, worldTrackerOf } from '../world/links';
import { movingSubtreeOf, type MovingSubtree } from '../world/MovingSubtree';
import { CONTENT, DETAILED, EFFECTS, LAYER, LEAF, NodeRecord, OPAQUE, PIECE, TEXT } from '../world/NodeRecord';
import { drawnMembersOf, membersOf } from '../world/renderLayers';
import { Scan } from '../common/Snapshot';
import { DEFAULT_LAYERS, effectiveLayersOf } from '../world/visibilityLayers';
import type { Batcher } from './Batcher';
import { isLoneSprite } from './joinSprites';
import type { FilterPlan, KeptFilters } from './KeptFilters';
import { NodePainter, type PaintingSettings } from './NodePainter';
import { originFor } from './origins';
import { RenderResources } from './RenderResources';
import { ALL, select } from './selection';

export interface DrawingSettings extends PaintingSettings {
  /** Pixels per unit. */
  scale: number;
  pixelSize: Size;
  cullMask: number;
  /** What detail ranges are judged in. Without it, nothing is left out. */
  detail?: DetailView;
  /** Names the index list to use. Drawings that are much alike from frame to frame have their own, and the rest 0. */
  listKey: number;
  /** Whether the view is in motion, so that its picture need not be exact. */
  isInMotion: boolean;
  /** Absent where filters are run each time. */
  keptFilters?: KeptFilters;
}

/** An area to draw, in view units (null for no limit), and a function that confines drawing to it. */
export interface DrawingArea {
  box: Box | null;
  clip?(): void;
}

/** Sorting the selected members costs more than passing over all of them once this share is selected. */
const SORTED_SHARE = 1 / 8;
/** In view units. Far more than any raster overhangs its text. */
const CHECK_MARGIN = 64;
/** A group's records don't know the blend mode of its root, so only these can be handed down to them. */
const PLAIN_BLENDS = /^(normal|add|multiply|screen|erase)$/;

/** Walks a tracked group in drawing order, and adds to a draw list the nodes that an area needs. */
export class ListBuilder {
  private area: Box | null = null;
  /** The layers of the nodes that have none within their render group. */
  private groupLayers = DEFAULT_LAYERS;
  /** How many pieces, and trees that Pixi traverses, what is being added is in. */
  private enclosures = 0;
  /** Of the filters around what is being added, if their result is to be kept. */
  private filterPlan: FilterPlan | null = null;
  private readonly usedShaders = new Set<Shader>();
  /** Each closes a group that is drawn inline. Filters and meshes read their nodes again as they are drawn. */
  private readonly opened: (() => void)[] = [];

  private readonly list: DrawList;
  private readonly batcher: Batcher | null;
  private readonly painter: NodePainter;
  /** The moving subtrees that it has come to. */
  private readonly moving = new Set<MovingSubtree>();

  /** @param custom A list with a batcher of the program's. */
  constructor(
    private readonly engine: Engine,
    private readonly settings: DrawingSettings,
    custom?: DrawList,
  ) {
    const resources = engine.parts.get(RenderResources);
    this.list = custom ?? resources.list;
    this.batcher = custom ? null : resources.batcher;
    this.painter = new NodePainter(engine, this.list, this.batcher, settings);
  }

  /** Inside a Pixi render, with the group placed as the root. */
  draw(tracker: GroupTracker, areas: readonly DrawingArea[]): void {
    this.drawGroup(tracker.group, () => {
      for (const { box, clip } of areas) {
        this.area = box;
        if (clip) this.list.addStep(clip);
        this.addGroupContent(tracker);
      }
    });
  }

  /** The same for a group whose content `add` adds. */
  drawGroup(group: PlacedGroup, add: (painter: NodePainter, list: DrawList) => void): void {
    const { list, usedShaders } = this;
    const build = (): void => {
      this.inGroup(group, () => add(this.painter, list));
      this.engine.text?.rasters.upload();
      // Filters rewrite their own uniforms as they run. So edits are noticed first, and the rest accepted after.
      const scan = new Scan(list.renderer);
      for (const shader of usedShaders) shaders.versionOf(shader, scan);
    };
    this.batcher?.prepare(this.settings.listKey);
    try {
      list.draw(build, (root) => this.addGroupWithinPixi(root));
    } finally {
      for (const subtree of this.moving) subtree.isApplied = false;
      for (const close of this.opened.splice(0).reverse()) close();
    }
    for (const shader of usedShaders) shaders.accept(shader);
  }

  private inGroup(group: PlacedGroup, add: () => void): void {
    const { list, painter, settings } = this;
    const { origin, viewScale } = painter;
    const toView = worldTransformOf(group);
    list.pushGroup(group, settings.pixelSize);
    painter.viewScale = magnification(toView) * settings.scale * (isUpright(toView) ? 1 : -1);
    this.setOrigin(originFor(toView, settings.scale));
    add();
    painter.viewScale = viewScale;
    this.setOrigin(origin);
    list.popGroup();
  }

  private setOrigin(origin: PointData): void {
    const { batcher, painter } = this;
    if (!batcher || origin === painter.origin) return;
    painter.origin = origin;
    this.nowAndLater(() => batcher.setOrigin(origin));
  }

  /** For what is read both as nodes are added and as they are drawn. */
  private nowAndLater(step: () => void): void {
    this.list.addStep(step);
    step();
  }

  private addGroupContent(tracker: GroupTracker): void {
    const selection = this.area ? select(tracker, this.area, worldTransformOf(tracker.group)) : ALL;
    const { root, slots } = tracker;
    if (selection === ALL || root.selected || slots.boxes[root.id * 4] !== Infinity) this.add(root, selection);
  }

  private add(record: NodeRecord, selection: number): void {
    const { flags, node } = record;
    const { detail } = this.settings;
    if (flags & DETAILED && detail && isOutOfRange(node, node.worldTransform, detail.stretch)) return;
    this.filterPlan?.note!(record);
    if (record.nested) return this.addGroup(record.nested, record.layers, selection === ALL);
    const moving = movingSubtreeOf(record);
    if (moving?.root === record && !moving.isApplied) return this.addMoving(moving, selection);
    if (flags & EFFECTS && hasDeadMask(node)) return;
    const used = record.details?.dependencies?.shaders;
    if (used?.length) for (const shader of used) this.usedShaders.add(shader);
    if (flags & OPAQUE) {
      return this.list.addTree(node, record === record.tracker.root, (met) => this.takeContent(met));
    }

    if (flags & PIECE) return this.addPiece(record);
    if (flags & EFFECTS) this.list.pushEffects(node, null);
    if (flags & CONTENT && this.shows(record) && !(flags & TEXT && this.isBeyondCheck(node))) this.painter.add(record);
    if (selection === ALL) this.addEveryMember(record, ALL);
    else this.addSelectedMembers(record, selection);
    if (flags & EFFECTS) this.list.popEffects(node, null);
  }

  private addPiece(record: NodeRecord): void {
    const { list, filterPlan: outer } = this;
    const plan = this.enclosures === 0 ? this.planFilters(record) : null;
    list.pushEffects(record.node, plan);
    if (!plan || plan.note) {
      plan?.note!(record);
      this.filterPlan = plan ?? outer;
      this.enclosures++;
      if (record.flags & CONTENT && this.shows(record)) this.painter.add(record);
      this.addEveryMember(record, ALL);
      this.enclosures--;
      this.filterPlan = outer;
    }
    list.popEffects(record.node, plan);
  }

  private planFilters(record: NodeRecord): FilterPlan | null {
    const { keptFilters, scale, pixelSize, cullMask, hasSmoothShapes, isInMotion, isZooming, isCheck, detail } =
      this.settings;
    if (!keptFilters || !this.batcher) return null;
    const { origin } = this.painter;
    const look = [
      scale,
      cullMask,
      this.groupLayers,
      hasSmoothShapes,
      isZooming,
      detail?.stretch?.a,
      detail?.stretch?.d,
    ];
    return keptFilters.plan(record, {
      look,
      rounding: [pixelSize.width, pixelSize.height, origin.x, origin.y],
      isInMotion,
      isCheck,
    });
  }

  /** Draws it as if its render group had moved. */
  private addMoving(subtree: MovingSubtree, selection: number): void {
    const { tracker } = subtree.root;
    const toView = worldTransformOf(tracker.group);
    const [home, away] = [{ x: toView.tx, y: toView.ty }, toView.apply(subtree)];
    const apply = (isApplied: boolean): void =>
      this.nowAndLater(() => {
        subtree.isApplied = isApplied;
        moveGroupTo(tracker.group, isApplied ? away : home);
      });
    this.moving.add(subtree);
    apply(true);
    this.inGroup(tracker.group, () => this.add(subtree.root, selection));
    apply(false);
  }

  private addEveryMember(parent: NodeRecord, selection: number): void {
    if (parent.flags & LEAF && !(parent.flags & LAYER)) return;
    const members = drawnMembersOf(parent);
    const parts =
      selection === ALL && this.skipsRecords(parent)
        ? this.painter.join(members, (record) => this.shows(record))
        : members.records;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      if (!(part instanceof NodeRecord)) {
        if (this.shows(part)) this.painter.addRuns(part.run);
      } else if (selection === ALL || part.selection === selection) this.addMember(part, parent, selection);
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
    if (isLoneSprite(record) && this.skipsRecords(parent) && this.shows(record) && this.painter.addSprite(record))
      return;
    // A render layer's member goes with its own ancestors.
    if (!(parent.flags & LAYER && this.leavesOut(record.node))) this.add(record, selection);
  }

  /** Whether its lone sprites need no more than their vertices. A kept filter must be told of each node in it. */
  private skipsRecords({ flags }: NodeRecord): boolean {
    return !(flags & LAYER) && !this.filterPlan;
  }

  /** A check trusts no index, but can't rasterise a whole board at 800%. So it measures each text afresh. */
  private isBeyondCheck(node: Container): boolean {
    const { isCheck, pixelSize, scale } = this.settings;
    if (!isCheck || this.enclosures > 0) return false;
    const box = emptyBox();
    text.measure(node as Text, box, this.list.renderer);
    const view = { minX: 0, minY: 0, maxX: pixelSize.width / scale, maxY: pixelSize.height / scale };
    return !overlaps(mapBox(box, box, node.worldTransform), padBox(view, CHECK_MARGIN));
  }

  private leavesOut(node: Container): boolean {
    const { detail } = this.settings;
    return !!detail && isLeftOut(node, detail);
  }

  private shows({ layers }: { layers: number }): boolean {
    return ((layers || this.groupLayers) & this.settings.cullMask) !== 0;
  }

  /** Culls or sharpens a node that Pixi's traversal has come to, perhaps from another render group, but never a mask. */
  private takeContent(node: Container): boolean {
    if (!isAlive(node)) return true;
    if (isInMask(node)) return false;
    if (!(effectiveLayersOf(node) & this.settings.cullMask) || this.leavesOut(node)) return true;
    const record = innerRecordOf(node);
    const isText = !!record && isCanvasText(node);
    if (isText) this.painter.addUnretained(record);
    return isText;
  }

  private addGroup(tracker: GroupTracker, layers: number, isEntire: boolean): void {
    const { area, groupLayers, list } = this;
    const { group } = tracker;
    const isCached = group.root.isCachedAsTexture && tracker.outer !== null;
    const isInline = tracker.isInline && !isCached && PLAIN_BLENDS.test(blendModeOf(group.root));
    if (!isCached && !isInline && !canDrawGroup(group)) return;
    this.groupLayers = layers || groupLayers;
    if (isInline) this.addInline(tracker, isEntire);
    else if (!isCached) {
      // Inside a piece nothing may be left out. Elsewhere the group culls for itself.
      if (isEntire && (tracker.outer?.piece || !area)) this.area = null;
      this.inGroup(group, () => this.addGroupContent(tracker));
    } else if (this.groupLayers & this.settings.cullMask) list.addCachedGroup(group);
    this.area = area;
    this.groupLayers = groupLayers;
  }

  private addInline({ root, outer }: GroupTracker, isEntire: boolean): void {
    const { painter } = this;
    const { keepsVertices } = painter;
    if (isEntire && outer!.piece) this.area = null;
    // Several areas may each come to it.
    if (groupOf(root.node)) this.opened.push(openGroup(root.node));
    // Those that it has are in its own space, for the view whose world it is.
    painter.keepsVertices = false;
    this.add(root, ALL);
    painter.keepsVertices = keepsVertices;
  }

  /** A render group that Pixi's traversal has come to, in a mask or a node that draws its own way. */
  private addGroupWithinPixi(root: Container): void {
    const tracker = worldTrackerOf(root);
    const { area } = this;
    this.area = null;
    this.enclosures++;
    if (tracker && isVisible(root)) this.addGroup(tracker, isInMask(root) ? -1 : effectiveLayersOf(root), true);
    this.enclosures--;
    this.area = area;
  }
}
