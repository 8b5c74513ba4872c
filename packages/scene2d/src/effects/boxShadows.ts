import { createContext2d, type RasterContent } from '@oriel/core';
import { Color, Matrix, type Container } from 'pixi.js';
import { emptyBox, isSimilarity, magnification, mapBox, padBox, shiftBox, type Box } from '../common/box';
import type { FullShadow } from '../common/NodeEffects';
import { placeWithin } from '../pixi/inheritedState';
import { blendModeOf } from '../pixi/nodeState';
import type { Shape } from '../primitives/box';
import { outerQuadOf, packShadow, radiusAfter, SHADOW_SHADER, shadowIn } from '../primitives/shadow';
import { Run, type Placement } from '../primitives/vertices';
import { Fitter } from '../rasters/fits';
import type { Raster } from '../rasters/Sheet';
import { toElement, toOneElement } from '../rasters/toElements';
import type { ListBuilder } from '../render/ListBuilder';
import type { EffectScope } from '../world/EffectScope';
import type { NodeRecord } from '../world/NodeRecord';
import { setTransform } from './pictureSteps';

/** Leaving out the middle of a box that has fewer pixels saves less than the triangles of a ring cost. */
const MIN_RING_PIXELS = 400;

export function addWithBoxShadows(builder: ListBuilder, scope: EffectScope, add: () => void): void {
  if (!scope.form!.box || !builder.shows(scope.record)) return add();
  const addShadows = builder.batcher ? addRings : addRasters;
  addShadows(builder, scope, false);
  add();
  if (scope.effects!.shadows.some(({ inset }) => inset)) addShadows(builder, scope, true);
}

/** Where a record's node lies in the space that its shadows are in: its own, if it has one. It holds until the next call. */
function placementOf({ node, tracker, ownSpace }: NodeRecord, spaceRoot: Container | null): Readonly<Placement> {
  if (node !== tracker.root.node && !(spaceRoot && ownSpace)) return placeWithin(node, spaceRoot);
  return { transform: Matrix.IDENTITY, color: 0xffffff, alpha: 1, colorAlpha: -1, blendMode: blendModeOf(node) };
}

function addRings(
  { batcher, painter, spaces, list }: ListBuilder,
  { record, effects, form }: EffectScope,
  isInset: boolean,
): void {
  const { shadows } = effects!;
  const context = spaces.contextOf(record.ownSpace ?? record.space);
  const pack = (first: Run): void => {
    const placement = placementOf(record, context.spaceRoot);
    let run = first;
    for (let at = shadows.length - 1; at >= 0; at--) {
      packShadow(context, run, placement, form!.box!, shadows[at], form!.isOpaque);
      if (at > 0) run = run.next ??= new Run();
    }
  };
  batcher!.painter.shadowShader = SHADOW_SHADER;
  list.useDefaultBatcher();
  // Vertices that name the node's own space change only with its blend mode.
  const revision = record.ownSpace ? record.scope!.revision : record.revision;
  let run = painter.runsOf(form!, revision, context, pack);
  const { halfWidth, halfHeight } = form!.box!;
  const scale = magnification(context.toPixels) * magnification(placementOf(record, context.spaceRoot).transform);
  const isSmall = 4 * halfWidth * halfHeight * scale * scale < MIN_RING_PIXELS;
  for (let at = shadows.length - 1; at >= 0; at--, run = run.next!)
    if (shadows[at].inset === isInset) batcher!.addRun(isSmall ? outerQuadOf(run) : run, context.features, false);
}

/** For Canvas 2D and for a batcher of the program's, which take only textures. */
function addRasters(
  { engine, rasters, spaces, list }: ListBuilder,
  { record, effects, form }: EffectScope,
  isInset: boolean,
): void {
  const { transform: inGroup, colorAlpha, blendMode } = placementOf(record, null);
  const toGroup = new Matrix().appendFrom(form!.box!.transform, inGroup);
  const toPixels = toGroup.clone().prepend(spaces.contextOf(record.space).toPixels);
  const { a, b, c, d, tx, ty } = toPixels;
  if (!Number.isFinite(tx + ty + 1 / (a * d - b * c))) return;
  const standIn = { groupColorAlpha: colorAlpha, groupBlendMode: blendMode } as Container;
  const fitter = engine.parts.get(Fitter);
  for (const shadow of effects!.shadows.toReversed()) {
    if (shadow.inset !== isInset) continue;
    const content = contentOf(form!.box!, shadowIn(form!.box!, shadow), form!.isOpaque && colorAlpha >>> 24 === 255);
    const fit = isSimilarity(toPixels) ? fitter.resting(content, toPixels) : fitter.level(content, toPixels, true);
    const seen = mapBox(emptyBox(), rasters.seen, fit.toContent.clone().prepend(toPixels).invert());
    const tiles: Raster[] = [];
    fit.sheet.visitTiles(seen, content, (index, box) => tiles.push(rasters.cache.get(fit.sheet, content, index, box)));
    const transform = fit.toContent.clone().prepend(toGroup);
    if (list.renderer.name === 'canvas' && tiles.length > 1 && !fit.isSnapped) {
      rasters.cache.upload();
      list.addElement(toOneElement(tiles, standIn, transform));
    } else for (const tile of tiles) list.addElement(toElement(tile, standIn, transform));
  }
}

/** In pixels. A wider blur is painted coarser and then magnified, since each browser has a limit of its own. */
const MOST_DEVIATION = 16;

function contentOf({ halfWidth, halfHeight, radius }: Shape, shadow: FullShadow, isOpaque: boolean): RasterContent {
  const { blur, inset } = shadow;
  const spread = inset ? -shadow.spread : shadow.spread;
  const sides = (grown: number): Box =>
    padBox({ minX: -halfWidth, minY: -halfHeight, maxX: halfWidth, maxY: halfHeight }, grown);
  const fill = (context: CanvasRenderingContext2D, { minX, minY, maxX, maxY }: Box, corner: number): void => {
    context.beginPath();
    if (minX < maxX && minY < maxY) context.roundRect(minX, minY, maxX - minX, maxY - minY, corner);
    context.fill();
  };
  return {
    key: `shadow ${[halfWidth, halfHeight, radius, isOpaque, ...Object.values(shadow)]}`,
    box: inset ? sides(0) : shiftBox(sides(Math.max(spread, 0) + 1.5 * blur), shadow),
    origin: { x: 0, y: 0 },
    phases: { x: 4, y: 4 },
    minScale: 0,
    maxScale: Infinity,
    isBlocky: false,
    isStackable: () => false,
    paint(context, toCanvas) {
      const scale = magnification(toCanvas);
      const step = Math.max(1, Math.ceil((blur * scale) / 2 / MOST_DEVIATION));
      const { width, height } = context.canvas;
      const margin = Math.ceil((1.5 * blur * scale) / step) + 2;
      const [shape, blurred] = [0, 1].map(() =>
        createContext2d(Math.ceil(width / step) + 2 * margin, Math.ceil(height / step) + 2 * margin),
      );
      setTransform(
        shape,
        toCanvas
          .clone()
          .scale(1 / step, 1 / step)
          .translate(margin, margin),
      );
      fill(shape, shiftBox(sides(spread), shadow), radiusAfter(radius, spread));
      // Only its shadow lands on the canvas.
      Object.assign(blurred, {
        shadowColor: 'black',
        shadowBlur: (blur * scale) / step,
        shadowOffsetX: shape.canvas.width,
      });
      blurred.drawImage(shape.canvas, -shape.canvas.width, 0);

      context.save();
      context.resetTransform();
      context.drawImage(
        blurred.canvas,
        -margin * step,
        -margin * step,
        blurred.canvas.width * step,
        blurred.canvas.height * step,
      );
      context.globalCompositeOperation = inset ? 'source-out' : 'source-in';
      context.fillStyle = new Color(shadow.color).setAlpha(shadow.alpha).toHexa();
      context.fillRect(0, 0, width, height);
      // Going on under an opaque box leaves no light line along its smooth edge.
      const overlap = isOpaque && !inset ? 1 / scale : 0;
      Object.assign(context, {
        globalCompositeOperation: inset ? 'destination-in' : 'destination-out',
        fillStyle: 'black',
      });
      setTransform(context, toCanvas);
      fill(context, sides(-overlap), Math.max(0, radius - overlap));
      context.restore();
    },
  };
}
