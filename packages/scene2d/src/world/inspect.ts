import { RenderTarget } from '@oriel/core';
import type { Container, Graphics, Renderer, RenderLayer, Sprite, Text, TextureSource } from 'pixi.js';
import { THRESHOLDS } from '../common/thresholds';
import { addBox, clearBox, copyBox, emptyBox, EVERYWHERE, padBox } from '../common/box';
import { noDependencies, shareIfEmpty, Snapshot, type Dependencies, type Scan } from '../common/Snapshot';
import { cachedAreaOf } from '../pixi/cachedGroups';
import { clipShapeOf, readEffects, setsEffectArea } from '../pixi/effects';
import type { NodeKind } from '../pixi/NodeKind';
import { kindOf } from '../pixi/nodeKinds';
import { blendModeOf, hasEffects, isCanvasText, isExcluded, quadOf, readsBackdrop } from '../pixi/nodeState';
import { isAlive, isImage } from '../pixi/nodeTextures';
import { canBeSmooth } from '../pixi/shapes';
import { curveCode } from '../paths/curveCode';
import { addShapeBounds } from '../primitives/box';
import { inkOf } from '../rasters/fits';
import { alwaysShrinksEvenly, isLargerThan, isVector } from '../rasters/sources';
import { declaredTracking } from './declarations';
import { describeMembers, describeNode } from './describeNode';
import { hasDetailRange } from './detailRanges';
import { effectsOfRecord, isLargeForFilters, scopeCode } from './EffectScope';
import { nodeHooks } from './hooks';
import { innerRecordOf, recordOf } from './links';
import { listenToMask, stopListeningToMask } from './maskParts';
import {
  CHANGED,
  CONTENT,
  DETAILED,
  DRAWN,
  EFFECTS,
  HAS_SPACE,
  IN_GROUP_SPACE,
  LAYER,
  LEAF,
  LOOSE,
  HAS_CUSTOM_TRAVERSAL,
  PATH,
  PENDING,
  COMPOSITE,
  QUAD,
  ROUNDED,
  SHAPES_MASK,
  ESTIMATED,
  IMAGE,
  SPECIAL_IMAGE,
  UNKNOWN,
  VECTOR,
  type NodeRecord,
} from './NodeRecord';
import { hasForeignMembers } from './renderLayers';
import { isTargetHost } from './targetHosts';
import { canObserve, unwatchDependencies, watchDependencies } from './watches';

/** The flags that say nothing of the node itself, or that a record gets elsewhere. */
const KEPT_FLAGS = PENDING | DRAWN | LAYER | HAS_SPACE | IN_GROUP_SPACE | SHAPES_MASK;

/** A filter's area is rounded out to whole units at least. */
const BLEND_FILTER_PAD = 1;

/** Works out what kind of thing a node is, what it depends on and how large it is. `DRAWN` must be up to date. */
export function inspect(record: NodeRecord, scan: Scan): void {
  const { node, details } = record;
  const wasSpecial = details !== null || record.texture !== null;
  unwatchDependencies(record);
  stopListeningToMask(record);
  record.geometry?.release();
  record.flags = (record.flags & KEPT_FLAGS) | (node.children.length === 0 ? LEAF : 0);
  if (hasDetailRange(node)) record.flags |= DETAILED;
  record.texture = null;
  record.pipedTo = -1;
  record.blendMode = blendModeOf(node);
  if (details) {
    details.pad = details.tiledPad = 0;
    details.dependencies = details.shapes = details.drawing = details.outlineBoxes = details.clipShape = null;
    clearBox(details.localBox);
  }
  noticeMask(node);
  if (record.nested) return inspectGroup(record);

  const membership = record.flags & DRAWN ? inspectDrawn(record, scan) : inspectHidden(record);
  const { nodeSets, hearsEdits } = record.tracker;
  if (!hearsEdits) return;
  watchDependencies(record);
  const showsTargets = findTargetUse(record);
  const isFrosted = !!effectsOfRecord(record)?.backdropBlur;
  if (isFrosted) record.ensureDetails();
  if (!wasSpecial && !showsTargets && !record.details) return;
  nodeSets.polled.set(record, membership.polled);
  nodeSets.polledInView.set(record, membership.polledInView);
  nodeSets.backdrop.set(record, membership.backdrop || isFrosted);
  nodeSets.showsTargets.set(record, showsTargets);
}

/** Whether the node's picture may differ from when it was last inspected or asked. */
export function hasChanged(record: NodeRecord, scan: Scan): boolean {
  const snapshot = record.details?.snapshot;
  if (!snapshot || record.flags & UNKNOWN) return true;
  describe(record, snapshot.begin(scan));
  return snapshot.end();
}

interface Membership {
  polled: boolean;
  polledInView: boolean;
  backdrop: boolean;
}

const NO_MEMBERSHIP: Membership = { polled: false, polledInView: false, backdrop: false };

function inspectHidden(record: NodeRecord): Membership {
  if (record.details) record.details.snapshot = null;
  return NO_MEMBERSHIP;
}

function inspectDrawn(record: NodeRecord, scan: Scan): Membership {
  const { node } = record;
  const kind = kindOf(node);
  const declared = declaredTracking(node);
  const hasCustomTraversal = record.flags & LAYER ? hasForeignMembers(record) : nodeHooks.drawsItsOwnWay(node);
  const blendsByFilter = kind !== null && readsBackdrop(record.blendMode);
  const setsArea = setsEffectArea(node);
  const isPlain = !declared && !hasCustomTraversal && !blendsByFilter && !setsArea && !hasEffects(node);
  if (isPlain && (kind === null || kind.isSprite)) {
    if (record.details) record.details.snapshot = null;
    if (kind) inspectSprite(record);
    return NO_MEMBERSHIP;
  }

  const isNew = !record.details;
  const details = record.ensureDetails();
  const effects = readEffects(node);
  if (hasCustomTraversal) record.flags |= HAS_CUSTOM_TRAVERSAL | COMPOSITE;
  if (hasEffects(node)) record.flags |= EFFECTS;
  const mayBeTiled = effects.pad > 0 && isLargeForFilters(record) && !record.drawParent?.composite;
  if (node.filters?.length) curveCode.isWanted = true;
  if (mayBeTiled && !hasCustomTraversal && !blendsByFilter) details.tiledPad = scopeCode()?.tiledReachOf(node) ?? 0;
  if ((effects.isComposite && !details.tiledPad) || blendsByFilter) record.flags |= COMPOSITE;
  if (effects.isLoose) record.flags |= LOOSE;
  const isUnknown = kind?.isUnknown || effects.isUnknown || (hasCustomTraversal && !(record.flags & LAYER));
  if (isUnknown && !declared) record.flags |= UNKNOWN;
  details.pad = (details.tiledPad ? 0 : effects.pad) + (blendsByFilter ? BLEND_FILTER_PAD : 0);

  // Measured after describing, which brings data that was edited in place up to date.
  const dependencies = record.tracker.hearsEdits ? takeSnapshot(record, scan) : null;
  if (hasCustomTraversal || (kind && isAlive(node))) {
    record.flags |= CONTENT | (kind?.isSprite ? rasterFlagsOf((node as Sprite).texture.source) : 0);
    if (!hasCustomTraversal) readOutline(record, kind!, scan);
    // Most of a large world is out of view, and measuring a text takes longer than all else that is done for it.
    const isAmongMany = isNew && isPlain && record.tracker.arrivals > THRESHOLDS.separateChanges;
    if (!isCanvasText(node)) measure(record, kind, scan);
    else if (!isAmongMany || !estimateText(record, scan)) measureText(record, kind!, scan);
  }
  if (!dependencies) return NO_MEMBERSHIP;
  const hasMask = !!node.mask && typeof node.mask === 'object';
  const isMaskHeard = hasMask && listenToMask(record, dependencies.nodes);
  if (isMaskHeard && recordOf(node.mask as Container)) details.clipShape = clipShapeOf(node, scan);
  const polled = dependencies.isUnhooked || !!(record.flags & HAS_CUSTOM_TRAVERSAL) || (hasMask && !isMaskHeard);
  const polledInView = dependencies.shaders.length > 0 || !!kind?.isPolledInView;
  const partsReadBackdrop = inspectParts(dependencies.nodes, scan.renderer);
  return { polled, polledInView, backdrop: blendsByFilter || effects.readsBackdrop || partsReadBackdrop };
}

function readOutline(record: NodeRecord, kind: NodeKind, scan: Scan): void {
  const { node, tracker } = record;
  const details = record.details!;
  details.shapes = kind.shapesOf?.(node) ?? null;
  const drawing = (details.drawing = details.shapes ? null : (kind.drawingOf?.(node, scan) ?? null));
  if (!drawing) return;
  if (drawing.isOfPath || canBeSmooth(node as Graphics)) record.flags |= PATH;
  details.pad += drawing.pad;
  if (tracker.hearsEdits) details.outlineBoxes = scan.readOnce(drawing, curveCode.loaded!.outlineBoxesOf);
}

function takeSnapshot(record: NodeRecord, scan: Scan): Dependencies {
  const details = record.details!;
  const dependencies = noDependencies();
  describe(record, (details.snapshot ??= new Snapshot()).begin(scan, dependencies));
  details.snapshot.end();
  dependencies.isUnhooked ||= !!(record.flags & UNKNOWN) || !dependencies.fields.every(canObserve);
  return (details.dependencies = shareIfEmpty(dependencies));
}

/**
 * Does for the nodes of a mask, or the members of a layer, what their own records would if those were drawn.
 * @returns Whether any reads what is behind it.
 */
function inspectParts(parts: readonly Container[], renderer: Renderer): boolean {
  let anyReadsBackdrop = false;
  for (const part of parts) {
    if (!isAlive(part)) continue;
    const record = innerRecordOf(part);
    if (record) record.pipedTo = -1;
    // Measuring also does at once what Pixi would do to a node's textures and buffers as it draws.
    kindOf(part)?.measure(part, emptyBox(), renderer);
    anyReadsBackdrop ||= readsBackdrop(blendModeOf(part)) || readEffects(part).readsBackdrop;
  }
  return anyReadsBackdrop;
}

function inspectSprite(record: NodeRecord): void {
  const sprite = record.node as Sprite;
  record.texture = sprite.texture;
  if (!isAlive(sprite)) return;
  record.flags |= CONTENT | QUAD | (sprite.roundPixels ? ROUNDED : 0) | rasterFlagsOf(sprite.texture.source);
  record.quad = quadOf(sprite);
}

function rasterFlagsOf(source: TextureSource): number {
  if (isVector(source)) return VECTOR;
  if (!isImage(source)) return 0;
  return IMAGE | (alwaysShrinksEvenly(source) || isLargerThan(source) ? SPECIAL_IMAGE : 0);
}

function estimateText(record: NodeRecord, { text }: Scan): boolean {
  const estimate = text?.estimateInk(record.node as Text);
  if (!estimate) return false;
  copyBox(record.details!.localBox, estimate);
  record.flags |= VECTOR | ESTIMATED;
  return true;
}

/** Pixi's bounds leave out the ink of tall letters. */
function measureText(record: NodeRecord, kind: NodeKind, scan: Scan): void {
  const layout = scan.text?.layoutOf(record.node as Text);
  measure(record, kind, scan);
  if (!layout) return;
  record.flags |= VECTOR;
  const { localBox } = record.details!;
  // The texels of a text with a low resolution reach further.
  addBox(localBox, padBox(inkOf(layout, emptyBox()), layout.maxScale < 1 ? 2 / layout.maxScale : 0));
  const smudge = scan.text!.smudgeOf(record.node as Text);
  if (smudge) addBox(localBox, inkOf(smudge, emptyBox()));
}

/** The record that stands for a nested render group. Its content, and its effects, are in the nested tracker. */
function inspectGroup(record: NodeRecord): void {
  const { node, nested } = record;
  if (!(record.flags & DRAWN)) return void inspectHidden(record);
  record.flags |= CONTENT;
  const details = record.ensureDetails();
  if (!node.isCachedAsTexture) details.pad = nested!.maxPad;
  else {
    copyBox(details.localBox, cachedAreaOf(nested!.group));
    if (readsBackdrop(record.blendMode)) details.pad = BLEND_FILTER_PAD;
  }
  nested!.nodeSets.backdrop.reportToParent();
}

function measure(record: NodeRecord, kind: NodeKind | null, scan: Scan): void {
  const { node } = record;
  const { localBox, shapes, drawing } = record.details!;
  const declaredBox = declaredTracking(node)?.bounds?.(node);
  if (declaredBox) copyBox(localBox, declaredBox);
  else if (record.flags & HAS_CUSTOM_TRAVERSAL) addBox(localBox, EVERYWHERE);
  // Pixi's own bounds matter only to hit tests and filters.
  else if (shapes && !record.tracker.hearsEdits) addShapeBounds(shapes, localBox);
  else kind?.measure(node, localBox, scan.renderer, shapes ?? drawing);
}

function describe(record: NodeRecord, snapshot: Snapshot): void {
  const { node, flags } = record;
  describeNode(node, snapshot);
  if (flags & LAYER && flags & HAS_CUSTOM_TRAVERSAL) describeMembers(node as RenderLayer, snapshot);
}

/** A node that has become a mask stops being drawn, and Pixi flags only the node that it masks. */
function noticeMask({ mask }: Container): void {
  const record = typeof mask === 'object' && mask ? recordOf(mask) : undefined;
  if (record && record.flags & DRAWN && isExcluded(record.node)) record.mark(CHANGED);
}

function findTargetUse({ node, flags, texture, details }: NodeRecord): boolean {
  if (!(flags & DRAWN)) return false;
  if (isTargetHost(node) || (texture?.source && RenderTarget.of(texture))) return true;
  const dependencies = details?.dependencies;
  if (!dependencies) return false;
  return (
    dependencies.nodes.some(isTargetHost) || dependencies.textures.some((used) => used.source && RenderTarget.of(used))
  );
}
