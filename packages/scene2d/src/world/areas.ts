import type { Renderer, Sprite } from 'pixi.js';
import {
  addBox,
  boxOf,
  clearBox,
  clipBox,
  copyBox,
  emptyBox,
  EVERYWHERE,
  isEmpty,
  mapBox,
  mapSides,
  padBox,
  type Box,
} from '../common/box';
import { filterAreaOf, filterBoundsOf, hasLooseMask, maskAreaOf, widensFilterArea } from '../pixi/effects';
import { transformWithin } from '../pixi/inheritedState';
import { pipeOf, placementOf, transformOf } from '../pixi/nodeState';
import { edgesOfRectangle } from './Edges';
import { noteSpriteEdges, setEdges } from './edgesOf';
import { reachOfEffects } from './EffectScope';
import { recordOf } from './links';
import { CONTENT, DRAWN, EFFECTS, LOOSE, QUAD, type NodeRecord } from './NodeRecord';
import { membersOf } from './renderLayers';
import { boxInGroup, placeInSpace } from './Space';
import { isTargetHost } from './targetHosts';

const part = emptyBox();

/** Takes in a plain sprite's place and colour, and gives the box around it in its space. */
export function placeQuad(record: NodeRecord, out: Box): Box {
  const { node, texture, tracker } = record;
  const quad = record.quad!;
  const transform = transformWithin(node, record.space.root?.node ?? null);
  record.revision++;
  mapSides(out, quad, transform);
  // A trimmed sprite takes the pointer on its empty margin too, and a container's picture is rounded to whole pixels.
  if (texture!.trim || isTargetHost(node)) addBox(out, mapBox(part, (node as Sprite).bounds, transform));
  if (record.scope) padBox(out, reachOfEffects(record));
  if (!tracker.countsEdges) return out;
  const width = quad.maxX - quad.minX;
  const height = quad.maxY - quad.minY;
  setEdges(record, noteSpriteEdges(record, edgesOfRectangle(width, height, transform)));
  return out;
}

/** Around what a record draws itself, its children aside, and what the effects around it make of that. In its space. */
export function contentArea(record: NodeRecord, out: Box): Box {
  const reach = record.scope ? reachOfEffects(record) : 0;
  return padBox(inkArea(record, out), reach);
}

/** The same without the effects. */
export function inkArea(record: NodeRecord, out: Box): Box {
  const { node, nested, flags } = record;
  if (!(flags & CONTENT)) return clearBox(out);
  if (flags & QUAD) return mapSides(out, (node as Sprite).bounds, placeInSpace(record).transform);
  if (!nested) return mapBox(out, record.details!.localBox, placeInSpace(record).transform);
  return mapBox(out, node.isCachedAsTexture ? record.details!.localBox : nested.space.extent, placementOf(node));
}

/** Around all that a composite may draw, before its filters' padding. */
export function compositeArea(composite: NodeRecord, out: Box, renderer: Renderer): Box {
  const filterArea = filterAreaOf(composite.node);
  const details = composite.details!;
  const isFiltered = details.pad > 0;
  const scopePad = composite.scope?.pad ?? 0;
  let isLoose = !!(composite.flags & LOOSE);
  let hasMasks = false;
  let hasGroups = false;
  let innerPad = 0;
  clearBox(out);
  // Its content counts too: while the area is out of view, Pixi skips the filters and draws all of that.
  if (filterArea) padBox(mapBox(out, boxOf(filterArea), transformOf(composite.node)), reachOfEffects(composite));
  visitDrawn(composite, EVERYWHERE, (record, outerClip) => {
    const { node, nested, flags, tracker } = record;
    const mask = isFiltered && flags & EFFECTS && !record.scope?.hasReach && maskAreaOf(node, renderer);
    const clip = mask ? clipBox(mask, outerClip) : outerClip;
    if (!isEmpty(clipBox(contentArea(record, part), clip))) addBox(out, part);
    // Pixi sizes a filter by the live children of a cached group, not by its frozen picture.
    if (nested) addBox(out, mapBox(part, nested.space.extent, placementOf(node)));
    if (record !== composite) innerPad = Math.max(innerPad, record.pad - scopePad);
    // Pixi turns the bounds of an empty render group into infinite ones.
    const isEmptyGroup = !!nested && isEmpty(nested.space.extent);
    const isMasked = !!node.mask && typeof node.mask === 'object';
    hasMasks ||= isMasked;
    hasGroups ||= !!nested;
    if (isFiltered && !filterArea) {
      isLoose ||= nested ? isEmptyGroup || widensFilterArea(node) : !!node.boundsArea;
      // It has none for particles, and draws them unfiltered while their origin is out of view.
      isLoose ||= pipeOf(node) === 'particle';
      isLoose ||= isMasked && (tracker.isSeenTurned || hasLooseMask(node));
    }
    return clip;
  });
  details.mayWiden = hasGroups || (isFiltered && hasMasks);
  // A mask that misses its content leaves Pixi with the gap between the two.
  if (isFiltered && !filterArea && hasMasks && !isLoose) addBox(out, filterBoundsOf(composite.node));
  // Pixi skips a filter whose area is just out of view, and then nothing cuts off the padding of those inside it.
  if (isFiltered) details.pad = Math.max(details.pad, innerPad);
  composite.tracker.maxPad = Math.max(composite.tracker.maxPad, innerPad + scopePad);
  return isLoose || (!isFiltered && innerPad > 0) ? copyBox(out, EVERYWHERE) : out;
}

/** Around everything that changes when a record's textures do. */
export function reachOf(record: NodeRecord, out: Box): { box: Box; pad: number } {
  const { slots } = record.tracker;
  if (record.composite) return { box: slots.getBox(record.composite.id, out), pad: record.composite.pad };
  let pad = 0;
  clearBox(out);
  visitDrawn<void>(record, undefined, (inner) => {
    addBox(out, boxInGroup(inner, part));
    pad = Math.max(pad, inner.pad);
  });
  return { box: out, pad };
}

/** What `visit` returns for a record is handed to it for the records that are drawn within that. */
export function visitDrawn<T>(record: NodeRecord, inherited: T, visit: (record: NodeRecord, inherited: T) => T): void {
  const own = visit(record, inherited);
  if (record.nested) return;
  for (const member of membersOf(record)) {
    const inner = recordOf(member);
    if (inner?.drawParent === record && inner.flags & DRAWN) visitDrawn(inner, own, visit);
  }
}
