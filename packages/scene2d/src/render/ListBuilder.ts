import { Matrix, type BatchableSprite, type Container, type Shader, type Size } from 'pixi.js';
import type { DrawList } from '../pixi/DrawList';
import { hasDeadMask } from '../pixi/effects';
import { isInMask, isVisible, transformOf } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { canDrawGroup, worldTransformOf } from '../pixi/renderGroups';
import { shaders } from '../pixi/shaders';
import type { TextRasters } from '../pixi/TextRasters';
import { magnification, type Box } from '../common/box';
import type { GroupTracker } from '../world/GroupTracker';
import { updatePipe } from '../world/hooks';
import { innerRecordOf, worldTrackerOf } from '../world/links';
import { CONTENT, EFFECTS, LAYER, LEAF, OPAQUE, PIECE, QUAD, type NodeRecord } from '../world/NodeRecord';
import { drawnMembersOf, membersOf } from '../world/renderLayers';
import { Scan } from '../common/Snapshot';
import { DEFAULT_LAYERS, effectiveLayersOf } from '../world/visibilityLayers';
import { ALL, select } from './selection';

export interface DrawingSettings {
  /** Pixels per unit. */
  scale: number;
  pixelSize: Size;
  cullMask: number;
  /** Whether sprites may be drawn from their stored corners, and not through Pixi's pipe. */
  usesStoredQuads: boolean;
}

/** An area to draw, in view units (null for no limit), and a function that confines drawing to it. */
export interface DrawingArea {
  box: Box | null;
  clip?(): void;
}

/** Sorting the selected members costs more than passing over all of them once this share is selected. */
const SORTED_SHARE = 1 / 8;
const toPixels = new Matrix();

/** Walks a tracked group in drawing order, and adds to a draw list the nodes that an area needs. */
export class ListBuilder {
  private area: Box | null = null;
  /** The layers of the nodes that have none within their render group. */
  private groupLayers = DEFAULT_LAYERS;
  private readonly usedShaders = new Set<Shader>();

  constructor(
    private readonly list: DrawList,
    private readonly textRasters: TextRasters,
    private readonly settings: DrawingSettings,
  ) {}

  /** Inside a Pixi render, with the group placed as the root. */
  draw(tracker: GroupTracker, areas: readonly DrawingArea[]): void {
    const { list, usedShaders } = this;
    const build = (): void => {
      list.pushGroup(tracker.group, this.settings.pixelSize);
      for (const { box, clip } of areas) {
        this.area = box;
        if (clip) list.addStep(clip);
        this.addGroupContent(tracker);
      }
      list.popGroup();
      // Filters rewrite their own uniforms as they run. So edits are noticed first, and the rest accepted after.
      const scan = new Scan(list.renderer);
      for (const shader of usedShaders) shaders.versionOf(shader, scan);
    };
    list.draw(build, (root) => this.addGroupWithinPixi(root));
    for (const shader of usedShaders) shaders.accept(shader);
  }

  private addGroupContent(tracker: GroupTracker): void {
    const selection = this.area ? select(tracker, this.area, worldTransformOf(tracker.group)) : ALL;
    const { root, slots } = tracker;
    if (selection === ALL || root.selected || slots.boxes[root.id * 4] !== Infinity) this.add(root, selection);
  }

  private add(record: NodeRecord, selection: number): void {
    const { flags, node } = record;
    if (record.nested) return this.addGroup(record.nested, record.layers, selection === ALL);
    if (flags & EFFECTS && hasDeadMask(node)) return;
    for (const shader of record.details?.dependencies?.shaders ?? []) this.usedShaders.add(shader);
    if (flags & OPAQUE) {
      return this.list.addTree(node, record === record.tracker.root, (met) => this.takeContent(met, record.tracker));
    }

    if (flags & EFFECTS) this.list.pushEffects(node);
    if (flags & CONTENT && this.shows(record)) this.addContent(record);
    if (selection === ALL || flags & PIECE) this.addEveryMember(record, ALL);
    else this.addSelectedMembers(record, selection);
    if (flags & EFFECTS) this.list.popEffects(node);
  }

  private addEveryMember(parent: NodeRecord, selection: number): void {
    if (parent.flags & LEAF && !(parent.flags & LAYER)) return;
    const members = drawnMembersOf(parent);
    for (let index = 0; index < members.length; index++) {
      const record = members[index];
      if (selection === ALL || record.selection === selection) this.addMember(record, selection);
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
    for (let index = 0; index < selected.length; index++) this.addMember(selected[index], selection);
  }

  private addMember(record: NodeRecord, selection: number): void {
    const isLoneQuad = (record.flags & (QUAD | LEAF)) === (QUAD | LEAF) && this.settings.usesStoredQuads;
    if (!isLoneQuad) this.add(record, selection);
    else if (this.shows(record)) this.list.addQuad(record);
  }

  private shows({ layers }: NodeRecord): boolean {
    return ((layers || this.groupLayers) & this.settings.cullMask) !== 0;
  }

  /** Culls or sharpens a node that Pixi's traversal has come to, perhaps from another render group, but never a mask. */
  private takeContent(node: Container, drawnIn: GroupTracker): boolean {
    if (!isAlive(node)) return true;
    if (isInMask(node)) return false;
    if (!(effectiveLayersOf(node) & this.settings.cullMask)) return true;
    const record = innerRecordOf(node);
    const raster = record && this.sharperRaster(record, drawnIn);
    if (raster) this.list.addContent(node, raster);
    return !!raster;
  }

  private addContent(record: NodeRecord): void {
    const { list, settings } = this;
    if (record.flags & QUAD && settings.usesStoredQuads) return list.addQuad(record);
    const raster = record.flags & QUAD ? null : this.sharperRaster(record, record.tracker);
    if (!raster) updatePipe(record, list.renderer);
    list.addContent(record.node, raster);
  }

  private sharperRaster(record: NodeRecord, { group }: GroupTracker): BatchableSprite | null {
    toPixels.appendFrom(transformOf(record.node), worldTransformOf(group));
    return this.textRasters.elementFor(record, magnification(toPixels) * this.settings.scale);
  }

  private addGroup(tracker: GroupTracker, layers: number, isEntire: boolean): void {
    const { area, groupLayers, list } = this;
    const { group } = tracker;
    const isCached = group.root.isCachedAsTexture && tracker.outer !== null;
    if (!isCached && !canDrawGroup(group)) return;
    this.groupLayers = layers || groupLayers;
    if (!isCached) {
      // Inside a piece nothing may be left out. Elsewhere the group culls for itself.
      if (isEntire && (tracker.outer?.piece || !area)) this.area = null;
      list.pushGroup(group, this.settings.pixelSize);
      this.addGroupContent(tracker);
      list.popGroup();
    } else if (this.groupLayers & this.settings.cullMask) list.addCachedGroup(group);
    this.area = area;
    this.groupLayers = groupLayers;
  }

  /** A render group that Pixi's traversal has come to, in a mask or a node that draws its own way. */
  private addGroupWithinPixi(root: Container): void {
    const tracker = worldTrackerOf(root);
    const { area } = this;
    this.area = null;
    if (tracker && isVisible(root)) this.addGroup(tracker, isInMask(root) ? -1 : effectiveLayersOf(root), true);
    this.area = area;
  }
}
