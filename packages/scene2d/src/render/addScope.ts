// Adds a node with effects to a drawing: as it is, with the shadows of its box, or as the tiles of a layer.

import { remember } from '@oriel/core';
import { BatchableSprite, Matrix, type Container } from 'pixi.js';
import {
  clipBox,
  copyBox,
  emptyBox,
  holds,
  isEmpty,
  mapBox,
  padBox,
  shiftBox,
  widestReach,
  type Box,
} from '../common/box';
import { hasSamples } from '../pixi/measureFilters';
import { alphaOf, blendModeOf, colorOf, placementOf, readsBackdrop, transformOf } from '../pixi/nodeState';
import { worldTransformOf } from '../pixi/renderGroups';
import type { BatchElement } from '../primitives/BatchElement';
import { packElement } from '../primitives/mesh';
import { Run } from '../primitives/vertices';
import { inkArea } from '../world/areas';
import type { EffectScope } from '../world/EffectScope';
import type { NodeRecord } from '../world/NodeRecord';
import { drawnMembersOf } from '../world/renderLayers';
import { needsLayer } from '../world/settleForm';
import { boxInGroup, toGroup } from '../world/Space';
import { drawerOf } from './EffectDrawer';
import type { ListBuilder } from './ListBuilder';
import { ScopeLayer, TileGrid, type Tile } from './ScopeLayer';
import { ALL } from './selection';
import { TilePainter } from './TilePainter';

/** For an engine: the layers of each view, or of each drawing that keeps none. */
class ScopeLayers {
  readonly byOwner = new WeakMap<object, WeakMap<NodeRecord, ScopeLayer>>();
}

const box = emptyBox();

const inGroupOf = ({ node, nested }: NodeRecord): Matrix => (nested ? placementOf(node) : transformOf(node));

export function addScope(builder: ListBuilder, scope: EffectScope, selection: number): void {
  const { record, effects } = scope;
  if (effects?.opacity === 0) return builder.note(record);
  if (effects?.backdropBlur) drawerOf(effects).addBackdrop(builder, scope);
  if (needsLayer(scope)) addLayer(builder, scope, selection);
  else drawerOf(effects!).addWithBoxShadows(builder, scope, () => builder.addBare(record, selection));
}

function addLayer(builder: ListBuilder, scope: EffectScope, selection: number): void {
  const { engine, settings, rasters, painter, groupLayers } = builder;
  const { scale, cullMask, hasSmoothShapes, shrinksImages, detail } = settings;
  const { record, form, filterPad } = scope;
  const { node, tracker } = record;
  const inGroup = inGroupOf(record);
  const groupToPixels = worldTransformOf(tracker.group).clone().scale(scale, scale);
  const grid = new TileGrid(groupToPixels, inGroup, form!.frame, filterPad * scale + 1, settings.pixelSize);
  const { a, b, c, d, tx, ty } = grid.toPixels;
  if (!Number.isFinite(tx + ty + 1 / (a * d - b * c))) return;

  const isMultisampled = hasSamples(engine.renderer);
  const tiles = new TilePainter(builder, scope, grid, inGroup.clone(), isMultisampled);
  const layer = layerOf(builder, record);
  const placed = [grid.toPixels, inGroup].flatMap((each) => [each.a, each.b, each.c, each.d, each.tx, each.ty]);
  const look = [scope, form, ...placed, colorOf(node), alphaOf(node), scale, tiles.margin, engine.renderer.resolution];
  const inView = [
    cullMask,
    groupLayers,
    hasSmoothShapes,
    shrinksImages,
    isMultisampled,
    grid.width,
    grid.height,
    detail?.stretch?.a,
    detail?.stretch?.d,
  ];
  layer.catchUp(scope, [...look, ...inView], grid, scale, tiles.margin + 2);

  const area = clipBox(copyBox(emptyBox(), rasters.seen), painter.area ?? rasters.seen);
  shiftBox(area, { x: -grid.anchor.x, y: -grid.anchor.y });
  const fromPixels = groupToPixels.invert().append(new Matrix().translate(grid.anchor.x, grid.anchor.y));
  const inked = findInkedTiles(builder, record, selection, grid, area);
  // A layer inside another is painted anew for each tile of that one. Whole tiles would reach far past what is needed,
  // and that waste would multiply with each level.
  const single = settings.depth > 0 && inked.size > 0 && grid.singleTileFor(area);
  for (const [key, tileBox] of single ? [['', single] as const] : inked) {
    const tile = layer.tileAt(key, tileBox, tiles.filterPhase, (made) =>
      builder.layerJobs.push(() => tiles.paint(made)),
    );
    addTile(builder, record, tile, fromPixels, scope.effects?.opacity ?? 1);
  }
}

function layerOf(builder: ListBuilder, record: NodeRecord): ScopeLayer {
  const { engine, settings, undoSteps } = builder;
  const keeper = settings.isCheck ? undefined : settings.keptFilters;
  const layers = remember(engine.parts.get(ScopeLayers).byOwner, keeper ?? builder, () => new WeakMap());
  const layer = remember(layers, record, () => new ScopeLayer(engine, keeper?.all ?? null));
  undoSteps.push(() => (keeper ? layer.dropUnpainted() : layer.clear()));
  return layer;
}

/** The tiles in an area of the layer that some selected record may draw on. */
function findInkedTiles(
  builder: ListBuilder,
  root: NodeRecord,
  selection: number,
  grid: TileGrid,
  area: Box,
): Map<string, Box> {
  const found = new Map<string, Box>();
  if (isEmpty(area)) return found;
  /** Records that follow each other mostly lie in one tile. */
  let last = emptyBox();
  const reaches = new Map<EffectScope, number>();
  /** Of a scope's effects, and of those around it as far as the layer's own. */
  const reachInPixels = (scope: EffectScope | null): number => {
    if (!scope?.hasReach || scope === root.scope!.outer) return 0;
    return remember(reaches, scope, () => {
      const toPixels = inGroupOf(scope.record).clone().prepend(grid.toPixels);
      return (scope.effects?.reach ?? 0) * widestReach(toPixels) + reachInPixels(scope.outer);
    });
  };
  const visit = (record: NodeRecord): void => {
    const { composite, ownSpace, nested, pad } = record;
    builder.note(record);
    // The stored boxes have the reach of effects in the group's units. Under an uneven scale, that is far too much.
    if (composite === record) boxInGroup(record, box);
    else toGroup(record, inkArea(record, box), box);
    const reach = composite === record ? 0 : reachInPixels(record.scope);
    clipBox(padBox(mapBox(box, box, grid.toPixels), reach + pad * builder.settings.scale + 1), area);
    if (!ownSpace && !isEmpty(box) && !holds(last, box)) grid.visit(box, (key, tile) => found.set(key, (last = tile)));
    if (!nested) (selection === ALL || composite ? drawnMembersOf(record) : record.selected)?.forEach(visit);
  };
  visit(root);
  return found;
}

function addTile(
  builder: ListBuilder,
  { node, tracker }: NodeRecord,
  tile: Tile,
  fromPixels: Matrix,
  opacity: number,
): void {
  const { batcher, list, spaces } = builder;
  const mode = blendModeOf(node);
  // It stands in for the node, whose own colour is in the tile already.
  const renderable = {
    groupBlendMode: readsBackdrop(mode) ? 'normal' : mode,
    groupColorAlpha: 0xffffff + (Math.round(opacity * 255) << 24),
  } as Container;
  const parts = { renderable, transform: fromPixels, texture: tile.texture, bounds: tile.box };
  const element: BatchElement = Object.assign(new BatchableSprite(), parts);
  if (!batcher) return list.addElement(element);
  const context = spaces.contextOf(tracker.space);
  const run = new Run();
  packElement(context, run, element, null);
  list.useDefaultBatcher();
  batcher.addRun(run, context.features, false);
}
