import type { Engine, RasterContent, TextContent, TextSupport } from '@oriel/core';
import { Matrix, type Container, type Sprite, type Text } from 'pixi.js';
import { emptyBox, holds, isEmpty, isInStep, isSameShape, magnification, mapBox, type Box } from '../common/box';
import { transformWithin } from '../pixi/inheritedState';
import { isCanvasText, pipeOf, quadOf, roundsAll } from '../pixi/nodeState';
import { frameTransformOf } from '../primitives/pattern';
import { Fitter, inkOf, type Fit } from '../rasters/fits';

import { RasterCache } from '../rasters/RasterCache';
import type { Raster } from '../rasters/Sheet';
import { ShrunkImages } from '../rasters/ShrunkImages';
import { alwaysShrinksEvenly, type VectorSource } from '../rasters/sources';
import { CHANGED, ESTIMATED, IMAGE, PATH, SPECIAL_IMAGE, VECTOR, type NodeRecord } from '../world/NodeRecord';
import type { SpaceContext } from './DrawnSpaces';
import { loadedCurves } from './loadedCurves';
import type { RasterMotion } from './RasterMotion';

export interface RasterSettings {
  /** Pixels per unit. */
  scale: number;
  /** Whether every image that is much shrunk is drawn from rasters. */
  shrinksImages: boolean;
  /** The view's. Null where everything is drawn as at rest. */
  rasterMotion: RasterMotion | null;
  /** For the checking mode, which trusts no vertices of an earlier drawing. */
  isCheck: boolean;
}

/** The rasters that a node is drawn from. */
export interface NodeRasters {
  /** Null for an image that needs none at this scale. */
  fit: Fit | null;
  /** Of the node's space, where the fit is that of rest. Null if it has to be asked for in each drawing. */
  restsAt: Matrix | null;
  /** From the texels to the node's space. */
  transform: Matrix;
  tiles: Raster[];
  /** Whether others were left out, as out of view. */
  isCut: boolean;
}

const NO_TILES: Raster[] = [];
const placed = new Matrix();
const texels = emptyBox();
const ink = emptyBox();

export function textSupportOf({ text }: Engine): TextSupport {
  if (text) return text;
  throw new Error(`Text: the renderer has no pipe for it. Import Text before the renderer is made.`);
}

/** For one drawing: finds the rasters of texts, SVG files, small paths and shrunk images, and has those painted that are missing. */
export class RasterPainter {
  /** The flags of the records that may have rasters. */
  readonly flags: number;
  readonly cache: RasterCache;
  private readonly roundsAll: boolean;

  /** @param seen What can be seen of the view, in pixels. */
  constructor(
    private readonly engine: Engine,
    private readonly settings: RasterSettings,
    public seen: Box,
  ) {
    this.flags = VECTOR | SPECIAL_IMAGE | (settings.shrinksImages ? IMAGE : 0);
    this.cache = engine.parts.get(RasterCache);
    this.roundsAll = !!roundsAll(engine.renderer);
  }

  /**
   * @param last What an earlier drawing got, if the node hasn't changed since. It is returned if it still holds.
   * @param hasMotion False for a node that Pixi's traversal has come to, which may be drawn in several places.
   */
  rastersOf(record: NodeRecord, context: SpaceContext, last: NodeRasters | null, hasMotion: boolean): NodeRasters {
    const { toPixels: spaceToPixels } = context;
    const { rasterMotion } = this.settings;
    const softDraws = rasterMotion?.softDraws;
    const isAtRest = !!last?.restsAt && (last.fit?.isSnapped ? isInStep : isSameShape)(last.restsAt, spaceToPixels);
    const isVector = !!(record.flags & (VECTOR | PATH));
    const fit = isAtRest
      ? last.fit
      : isVector
        ? this.fitVector(record, context, hasMotion)
        : this.fitImage(record, context);
    // A text's resolution may be the renderer's, whose changes its record doesn't hear of.
    const isLasting =
      isAtRest || (softDraws === rasterMotion?.softDraws && !(isVector && fit?.content.maxScale !== Infinity));
    const restsAt = isLasting ? spaceToPixels : null;
    if (last?.fit === fit) last.restsAt = restsAt;
    if (last?.fit === fit && !last.isCut && this.useAll(last.tiles)) return last;
    if (!fit) return { fit, restsAt, transform: Matrix.IDENTITY, tiles: NO_TILES, isCut: false };

    const transform = new Matrix().appendFrom(fit.toContent, placeContent(record.node, fit.content, context));
    const tiles: Raster[] = [];
    mapBox(texels, this.seen, placed.appendFrom(transform, spaceToPixels).invert());
    const isCut = fit.sheet.visitTiles(texels, fit.content, (index, box) =>
      tiles.push(this.cache.get(fit.sheet, fit.content, index, box)),
    );
    const isSame =
      last?.fit === fit && last.tiles.length === tiles.length && tiles.every((tile, at) => tile === last.tiles[at]);
    return isSame ? last : { fit, restsAt, transform, tiles, isCut };
  }

  private useAll(tiles: readonly Raster[]): boolean {
    for (let at = 0; at < tiles.length; at++) if (!this.cache.use(tiles[at])) return false;
    return true;
  }

  private fitImage({ node }: NodeRecord, context: SpaceContext): Fit | null {
    const { texture } = node as Sprite;
    const toPixels = placed.appendFrom(placeContent(node, null, context), context.toPixels);
    const mayShrink = this.settings.shrinksImages || alwaysShrinksEvenly(texture.source);
    return isFlat(toPixels) ? null : this.engine.parts.get(ShrunkImages).fitOf(texture, toPixels, mayShrink);
  }

  /** Null for one that has no ink, or is scaled flat. */
  private fitVector(record: NodeRecord, context: SpaceContext, hasMotion: boolean): Fit | null {
    const { node } = record;
    const { isCheck, rasterMotion } = this.settings;
    const motion = hasMotion ? rasterMotion : null;
    const isRounded = this.roundsAll || (node as Sprite).roundPixels;
    const known = isCheck ? motion?.shownFitOf(record) : motion?.reuse(record, context.toPixels, isRounded);
    if (known && (known.content.maxScale === Infinity || known.content === this.contentOf(record, context)))
      return known;
    const content = this.contentOf(record, context);
    const toPixels = new Matrix().appendFrom(placeContent(node, content, context), context.toPixels);
    if (isEmpty(content.box) || isFlat(toPixels)) return null;
    if (isCheck || !motion) return this.engine.parts.get(Fitter).resting(content, toPixels);
    return motion.choose(record, content, context.toPixels, toPixels, isRounded);
  }

  private contentOf(record: NodeRecord, { spaceRoot, toPixels }: SpaceContext): RasterContent {
    const { node, flags, details } = record;
    if (!(flags & PATH) && !isCanvasText(node)) {
      const { source, frame } = (node as Sprite).texture;
      return (source as VectorSource).contentOf(frame);
    }
    const scale = magnification(placed.appendFrom(transformWithin(node, spaceRoot), toPixels));
    if (flags & PATH)
      return this.engine.parts.get(loadedCurves()!.PathContents).of(details!.drawing!, scale, this.settings.scale);
    const content = textSupportOf(this.engine).contentOf(node as Text, scale);
    // Its font is stranger than any that the estimate allows for.
    if (flags & ESTIMATED && !holds(details!.localBox, inkOf(content, ink))) record.mark(CHANGED);
    return content;
  }
}

const isFlat = ({ a, b, c, d, tx, ty }: Matrix): boolean =>
  a * d === b * c || !Number.isFinite(a + b + c + d + tx + ty);

const toSpace = new Matrix();

/** From a content's units to its node's space. The result holds until the next call. */
function placeContent(node: Container, content: RasterContent | null, { spaceRoot }: SpaceContext): Matrix {
  if (isCanvasText(node)) {
    const { x, y } = (content as TextContent).corner;
    toSpace.set(1, 0, 0, 1, x, y);
  } else if (pipeOf(node) === 'sprite') mapFrameToQuad(node as Sprite, toSpace);
  else toSpace.identity();
  return toSpace.prepend(transformWithin(node, spaceRoot));
}

/** By way of its texture coordinates, since an atlas may hold a frame turned. */
function mapFrameToQuad(sprite: Sprite, out: Matrix): void {
  const { frame, rotate, source } = sprite.texture;
  const { minX, minY, maxX, maxY } = quadOf(sprite);
  const width = maxX - minX;
  const height = maxY - minY;
  if (!rotate) return void out.set(width / frame.width, 0, 0, height / frame.height, minX, minY);
  out
    .copyFrom(frameTransformOf(sprite.texture))
    .scale(source.width, source.height)
    .translate(-frame.x, -frame.y)
    .invert()
    .scale(width, height)
    .translate(minX, minY);
}
