import { Matrix, type PointData } from 'pixi.js';
import { copyBox, emptyBox, padBox, setBox, widestReach, type Box } from '../common/box';
import { BLUR_REACH } from '../common/NodeEffects';
import { FilterGrid, FilterGridHook } from '../pixi/FilterGrid';
import { keepPlaces, setTextureScale, withholdBlendMode } from '../pixi/layerState';
import { placeAsRoot } from '../pixi/renderGroups';
import { pushTiledFilters } from '../pixi/tiledFilters';
import type { EffectScope } from '../world/EffectScope';
import { glassIn } from '../world/glassIn';
import { COMPOSITE } from '../world/NodeRecord';
import { drawerOf, type PaintArea } from './EffectDrawer';
import { noteTargets } from './KeptFilters';
import { ListBuilder } from './ListBuilder';
import { PictureSteps, type Picture } from './PictureSteps';
import type { Tile, TileGrid } from './ScopeLayer';
import { ALL, select } from './selection';

/** A picture may be halved twice, and textures that differ little in size are as good as one. */
const MARGIN_STEP = 8;
/** In pixels. Frosted glass in a layer sees no further than this past a tile. */
const MAX_GLASS_MARGIN = 384;

const roundUp = (pixels: number): number => Math.ceil(pixels / MARGIN_STEP) * MARGIN_STEP;

/** Paints the tiles of a scope's layer, for one drawing that shows it. */
export class TilePainter {
  /** How many pixels around an area have to be drawn with it, for the filters and the frosted glass in the layer. */
  readonly margin: number;
  readonly filterPhase: string;
  private readonly groupLayers: number;
  /** Where the layer's pixels begin in the surface, in the view's units. */
  private readonly corner: PointData;

  constructor(
    private readonly outer: ListBuilder,
    private readonly scope: EffectScope,
    private readonly grid: TileGrid,
    private readonly nodeToGroup: Matrix,
    private readonly isMultisampled: boolean,
  ) {
    const { engine, settings } = outer;
    const { scale } = settings;
    const around = engine.parts.get(FilterGridHook).layerCorner;
    const { origin } = engine.frameSurface.parts.get(FilterGrid);
    const widen = (most: number, axes: Matrix): number => Math.max(most, widestReach(axes.prepend(grid.toPixels)));
    const glass = BLUR_REACH * glassIn(scope.record.tracker, scope).reduce(widen, 0);
    this.groupLayers = outer.groupLayers;
    this.margin = roundUp(scope.filterPad * scale + Math.min(glass, MAX_GLASS_MARGIN));
    this.corner = { x: grid.anchor.x / scale + (around?.x ?? 0), y: grid.anchor.y / scale + (around?.y ?? 0) };
    this.filterPhase = `${this.corner.x + origin.x} ${this.corner.y + origin.y}`;
  }

  paint(tile: Tile): void {
    const { scope, grid } = this;
    const { record, effects } = scope;
    const steps = this.outer.engine.parts.get(PictureSteps);
    const ink: PaintArea = (area, step) => this.drawInk(area, step, tile, steps);
    const toPixels = this.nodeToGroup.clone().prepend(grid.toPixels);
    const paint = effects ? drawerOf(effects).withEffects(ink, scope, toPixels, steps) : ink;
    const undoSteps = [keepPlaces(record.tracker.group), withholdBlendMode(record.node)];
    try {
      steps.resample(paint(tile.box, 1), { texture: tile.texture, x: tile.box.minX, y: tile.box.minY, step: 1 });
      tile.isPainted = true;
    } finally {
      for (const undo of undoSteps) undo();
      steps.textures.trim();
    }
  }

  /** The view's units stay as they are, so strokes, filters and detail ranges that are measured in those do too. */
  private drawInk(wanted: Box, step: number, tile: Tile, { textures }: PictureSteps): Picture {
    const { engine, settings } = this.outer;
    const { group } = this.scope.record.tracker;
    const { minX, minY, maxX, maxY } = padBox(copyBox(emptyBox(), wanted), roundUp(this.margin / step) * step);
    const pixelSize = { width: Math.round((maxX - minX) / step), height: Math.round((maxY - minY) / step) };
    const scale = settings.scale / step;
    const texture = textures.take(pixelSize.width, pixelSize.height, this.isMultisampled ? 'multisampled' : 'step');
    const builder = new ListBuilder(engine, {
      ...settings,
      scale,
      pixelSize,
      depth: settings.depth + 1,
      buffers: null,
      keptFilters: undefined,
      rasterMotion: null,
      hasShaderClips: true,
      hasLayers: false,
      // Otherwise a blur that is drawn coarser than the view would show each jagged step.
      hasSmoothShapes: settings.hasSmoothShapes || step > 1,
      shrinksImages: settings.shrinksImages || step > 1,
    });
    builder.groupLayers = this.groupLayers;
    builder.onRecord = (record) => {
      noteTargets(record, tile.targets);
      if (record.flags & COMPOSITE || record.details?.tiledPad) tile.filterPhase = this.filterPhase;
      this.outer.onRecord?.(record);
    };

    const toView = this.grid.toPixels
      .clone()
      .translate(-minX, -minY)
      .scale(1 / settings.scale, 1 / settings.scale);
    const area = padBox(setBox(emptyBox(), 0, 0, pixelSize.width / scale, pixelSize.height / scale), 1 / scale);
    const hook = engine.parts.get(FilterGridHook);
    const { layerCorner } = hook;
    hook.layerCorner = { x: this.corner.x + minX / settings.scale, y: this.corner.y + minY / settings.scale };
    setTextureScale(texture, scale);
    placeAsRoot(group, toView, false);
    try {
      const render = (commands: () => void): void => engine.backend.drawInto(texture, commands);
      builder.drawInGroup(group, render, () => this.addInk(builder, area, toView));
    } catch (error) {
      textures.giveBack(texture);
      throw error;
    } finally {
      hook.layerCorner = layerCorner;
    }
    return { texture, x: minX, y: minY, step };
  }

  private addInk(builder: ListBuilder, area: Box, toView: Matrix): void {
    const { scope } = this;
    const { record, effects, filterPad } = scope;
    const { list } = builder;
    const { node, composite, tracker } = record;
    const selection = composite ? ALL : select(tracker, area, toView);
    if (selection !== ALL && record.selection !== selection) return;
    builder.setArea(composite ? null : area);
    const add = (): void => {
      if (filterPad) list.addStep(() => pushTiledFilters(node, area, list.renderer));
      builder.addBare(record, selection);
      if (filterPad) list.addStep(() => list.renderer.filter.pop());
    };
    const addAll = filterPad ? (): void => builder.enclosing(add) : add;
    if (effects) drawerOf(effects).addWithBoxShadows(builder, scope, addAll);
    else addAll();
  }
}
