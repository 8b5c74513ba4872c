import { Motion, type Engine, type RasterContent } from '@oriel/core';
import type { Matrix } from 'pixi.js';
import { isInStep, isSameShape, magnification } from '../common/box';
import { Fitter, isSharpAt, looseFit, type Fit } from '../rasters/fits';
import { exactSheet } from '../rasters/Sheet';
import type { NodeRecord } from '../world/NodeRecord';

/** In a zoom, a raster stands in while one of its texels covers between so many pixels. */
const [MIN_STAND_IN, MAX_STAND_IN] = [0.4, 2];

/** How a view last showed a text or an SVG file. */
interface Showing {
  fit: Fit;
  /** Whether that differs from how it is shown at rest. */
  isSoft: boolean;
  revision: number;
  /** Of its space, and of its content. */
  spaceToPixels: Matrix;
  toPixels: Matrix;
  /** How many of the space's units a texel covers. */
  texelSize: number;
  motion: Motion | null;
}

/**
 * For a view: which of its rasters are soft. At rest a raster lies on the pixels. One that kept doing so as it moved
 * would jitter, and one that was painted anew in each frame of a zoom would be slow. So it is resampled until it rests.
 */
export class RasterMotion {
  /** These three are set for each drawing. Nothing is soft in one that no other will follow. */
  allowsSoft = false;
  isViewMoving = false;
  isZooming = false;
  /** Whether the view's own motion has left any soft. */
  hasSoftView = false;
  /** Rises each time that a soft one is drawn. */
  softDraws = 0;
  /** Those that are soft because they move in their world. */
  private readonly moving = new Map<NodeRecord, Motion>();
  private readonly showings = new WeakMap<NodeRecord, Showing>();

  private readonly fitter: Fitter;

  constructor(private readonly engine: Engine) {
    this.fitter = engine.parts.get(Fitter);
  }

  get isSoft(): boolean {
    return this.hasSoftView || this.moving.size > 0;
  }

  /** Whether some that are soft have come to rest. */
  get isDue(): boolean {
    for (const motion of this.moving.values()) if (!motion.isActive(this.engine)) return true;
    return false;
  }

  /**
   * The records that are to be drawn again, now that they rest.
   * @param lastMove Those that haven't moved after this frame are taken to rest.
   */
  takeResting(lastMove = -Infinity): NodeRecord[] {
    const resting: NodeRecord[] = [];
    for (const [record, motion] of this.moving) {
      if (this.allowsSoft && motion.isActive(this.engine) && motion.lastFrame > lastMove) continue;
      motion.stop();
      this.moving.delete(record);
      resting.push(record);
    }
    return resting;
  }

  /** The fit that the view's picture has, for the checking mode to draw a soft one alike. */
  shownFitOf(record: NodeRecord): Fit | null {
    const known = this.isSoft ? this.showings.get(record) : null;
    return known?.revision === record.revision ? known.fit : null;
  }

  /** The last fit of a node that hasn't changed, if that will do. */
  reuse(record: NodeRecord, spaceToPixels: Matrix, isRounded: boolean): Fit | null {
    const known = this.showings.get(record);
    if (known?.revision !== record.revision) return null;
    const { fit, isSoft } = known;
    const isPlaced = (fit.isSnapped || isSoft ? isInStep : isSameShape)(known.spaceToPixels, spaceToPixels);
    if (isPlaced && !isSoft) return fit;
    if (!this.allowsSoft) return null;
    if (!this.isViewMoving) return isPlaced && this.moving.has(record) ? this.soft(fit) : null;
    const pixels = known.texelSize * magnification(spaceToPixels);
    const canStandIn = this.isZooming
      ? pixels >= MIN_STAND_IN && pixels <= MAX_STAND_IN
      : !isRounded && isSameShape(known.spaceToPixels, spaceToPixels);
    if (!canStandIn) return null;
    this.hasSoftView = true;
    return this.soft(fit);
  }

  /** @param isRounded Whether the node has asked to stay on the pixels as it moves. */
  choose(record: NodeRecord, content: RasterContent, spaceToPixels: Matrix, toPixels: Matrix, isRounded: boolean): Fit {
    const known = this.showings.get(record);
    const isMoved = !!known && !isInStep(known.toPixels, toPixels);
    const isReshaped = this.isZooming || (isMoved && !isSameShape(known.toPixels, toPixels));
    const motion = known?.motion ?? (isMoved ? new Motion() : null);
    const mayBeSoft = this.allowsSoft && isSharpAt(content, toPixels) && (isReshaped || !isRounded);
    const isInSoftView = mayBeSoft && this.isViewMoving && (isMoved || this.isZooming);
    const isSoft = isInSoftView || (mayBeSoft && (isMoved ? motion!.note(this.engine) : this.moving.has(record)));

    let fit: Fit;
    if (!isSoft) fit = this.fitter.resting(content, toPixels);
    else if (isReshaped) fit = this.fitter.level(content, toPixels, !this.isZooming);
    else fit = looseFit(content, exactSheet(content, toPixels));
    // The same fit keeps its vertices, so that a container can slide with no upload.
    if (isSoft && known?.isSoft && known.fit.content === content && known.fit.sheet.key === fit.sheet.key)
      fit = known.fit;

    const texelSize = (magnification(fit.sheet.toContent) * magnification(toPixels)) / magnification(spaceToPixels);
    this.showings.set(record, { fit, isSoft, revision: record.revision, spaceToPixels, toPixels, texelSize, motion });
    if (isInSoftView) this.hasSoftView = true;
    else if (isSoft) this.moving.set(record, motion!);
    return isSoft ? this.soft(fit) : fit;
  }

  private soft(fit: Fit): Fit {
    this.softDraws++;
    return fit;
  }
}
