import { describeValue, oneOf, OUTLINER, type Outliner } from '@oriel/core';
import {
  Matrix,
  ViewContainer,
  type ContainerOptions,
  type ConvertedFillStyle,
  type PointData,
  type Renderer,
} from 'pixi.js';
import { copyBox, emptyBox, isEmpty, padBox, setBox, type Box } from '../common/box';
import { provideCurves } from '../paths/curveCode';
import { createDrawing } from '../paths/createDrawing';
import { DRAWING, type Drawing } from '../paths/Drawing';
import { createFigure, reachOf, type Figure, type Pen } from '../paths/Figure';
import { addInk, hasInkAt } from '../paths/measure';
import { outlinerOf } from '../paths/outlinerOf';
import { PathData } from '../paths/PathData';
import { ownBoundsOf } from '../pixi/nodeState';
import { pictureOver } from '../pixi/readDrawing';
import { hasPattern } from '../primitives/pattern';
import { CURVES } from '../render/curves';
import { drawAlone } from '../render/drawAlone';
import { completeStroke, penOf, styleOf, type FullStroke, type PathPaint, type PathStroke } from './pathStyles';

export interface PathOptions extends ContainerOptions {
  /** The shape, as SVG path data. Default: empty. */
  d?: string;
  /** The colour or gradient that fills the path. Default: none. */
  fill?: PathPaint | null;
  /** Which parts of a path that crosses itself, or has parts inside others, are filled. Default: `nonzero`. */
  fillRule?: CanvasFillRule;
  /** How the path's outline is stroked. Default: no stroke. */
  stroke?: PathStroke | null;
}

/** All that a path draws. Clones share one, so nothing in it is edited but the data, which only its owner adds to. */
interface Look {
  d: string;
  data: PathData;
  fill: { paint: PathPaint; style: ConvertedFillStyle } | null;
  fillRule: CanvasFillRule;
  stroke: { settings: FullStroke; style: ConvertedFillStyle } | null;
  /** Null until it is asked for. */
  drawing: Drawing | null;
  /** The figures of the last drawing, where they still hold apart from what has been appended. */
  fillFigure: Figure | null;
  strokeFigure: Figure | null;
}

/**
 * A shape from SVG path data, with a fill, a stroke or both. It is smooth and exact at any zoom.
 * @example
 * const route = new Path({ d: 'M0 0C60 0 60 80 120 80', stroke: { color: 'navy', width: 2, dash: [6, 4] } });
 * level.addChild(route);
 * route.append('l40 0');
 * route.dashOffset -= 1;
 */
export class Path extends ViewContainer {
  /** @internal */
  override readonly renderPipeId = 'customRender';
  batched = false;
  private look: Look = {
    d: '',
    data: new PathData(),
    fill: null,
    fillRule: 'nonzero',
    stroke: null,
    drawing: null,
    fillFigure: null,
    strokeFigure: null,
  };
  private ownsData = true;

  constructor({ d = '', fill = null, fillRule = 'nonzero', stroke = null, ...options }: PathOptions = {}) {
    // A size can be set only once there is something to measure.
    const { width, height, ...placement } = options;
    super({ label: 'Path', ...placement });
    provideCurves(CURVES);
    Object.assign(this, { d, fill, fillRule, stroke });
    if (width !== undefined) this.width = width;
    if (height !== undefined) this.height = height;
  }

  /** The shape, as SVG path data. Setting invalid data throws, and leaves the path as it was. */
  get d(): string {
    return this.look.d;
  }

  set d(d: string) {
    if (d === this.look.d) return;
    const data = new PathData();
    this.addData(data, 'd', d);
    this.ownsData = true;
    this.edit({ d, data, fillFigure: null, strokeFigure: null });
  }

  /** The colour or gradient that fills the path, or null for no fill. */
  get fill(): PathPaint | null {
    return this.look.fill?.paint ?? null;
  }

  set fill(paint: PathPaint | null) {
    const isNone = paint === null || paint === undefined;
    this.edit({ fill: isNone ? null : { paint, style: styleOf(this.owner, 'fill', paint) }, fillFigure: null });
  }

  /** Which parts of a path that crosses itself, or has parts inside others, are filled. Default: `nonzero`. */
  get fillRule(): CanvasFillRule {
    return this.look.fillRule;
  }

  set fillRule(rule: CanvasFillRule) {
    this.edit({ fillRule: oneOf(this.owner, 'fillRule', rule, ['nonzero', 'evenodd']), fillFigure: null });
  }

  /**
   * The stroke's settings, or null for no stroke. The object has every default filled in, and is frozen. To change a
   * setting, assign a new object: `path.stroke = { ...path.stroke, width: 4 }`.
   */
  get stroke(): FullStroke | null {
    return this.look.stroke?.settings ?? null;
  }

  set stroke(given: PathStroke | null) {
    const settings = given === null || given === undefined ? null : completeStroke(this.owner, given);
    const stroke = settings && { settings, style: styleOf(this.owner, 'stroke.color', settings.color) };
    this.edit({ stroke, strokeFigure: null });
  }

  /**
   * How far into its dash pattern the stroke starts. Changing it repaints only along the stroke. Changing it on a path
   * that has no stroke throws.
   */
  get dashOffset(): number {
    return this.stroke?.dashOffset ?? 0;
  }

  set dashOffset(dashOffset: number) {
    if (dashOffset === this.dashOffset) return;
    if (!this.stroke) throw new Error(`${this.owner}: it has no stroke to set dashOffset on. Give it one with a dash.`);
    this.stroke = { ...this.stroke, dashOffset };
  }

  /** Adds commands to the end of `d`. Only the added part is parsed, repainted and uploaded. */
  append(d: string): this {
    if (!this.ownsData) {
      const data = new PathData();
      data.add(this.look.d);
      this.edit({ data, fillFigure: null, strokeFigure: null });
      this.ownsData = true;
    }
    const { look } = this;
    const { fill, line } = this.addData(look.data, 'the data to append', d);
    this.edit({
      d: look.d + d,
      fillFigure: afterEdit(look.fillFigure, fill),
      strokeFigure: afterEdit(look.strokeFigure, line),
    });
    return this;
  }

  /**
   * Returns a new path with the same shape, fill and stroke, at the origin. The two paths share their memory until one
   * of them is edited.
   */
  clone(): Path {
    const copy = new Path();
    copy.look = this.look;
    copy.ownsData = this.ownsData = false;
    return copy;
  }

  /**
   * Whether a point in the path's own space is on its fill or its stroke. The gaps between dashes count as stroke.
   * @param toView The transform from the path's space to the view's units. It matters only for a stroke with
   * `scaling: 'screen'`.
   */
  override containsPoint(point: PointData, toView: Matrix = this.worldTransform): boolean {
    return hasInkAt(this[DRAWING], point, toView);
  }

  /** @internal */
  get [DRAWING](): Drawing {
    return (this.look.drawing ??= draw(this.look));
  }

  /** @internal */
  get [OUTLINER](): Outliner {
    return outlinerOf(this[DRAWING]);
  }

  /** @internal For Pixi's own traversal. A view draws it in a batch. */
  render(renderer: Renderer): void {
    drawAlone(renderer, this, this[DRAWING]);
  }

  protected override updateBounds(): void {
    const ink = addInk(this[DRAWING], Matrix.IDENTITY, emptyBox());
    copyBox(ownBoundsOf(this), isEmpty(ink) ? setBox(ink, 0, 0, 0, 0) : ink);
  }

  private get owner(): string {
    return this.label === 'Path' ? 'Path' : `Path "${this.label}"`;
  }

  private edit(changes: Partial<Look>): void {
    this.look = { ...this.look, ...changes, drawing: null };
    this.onViewUpdate();
  }

  private addData(data: PathData, name: string, d: string): ReturnType<PathData['add']> {
    if (typeof d !== 'string')
      throw new TypeError(`${this.owner}: ${name} is ${describeValue(d)}. Give SVG path data, such as 'M0 0L9 9'.`);
    try {
      return data.add(d);
    } catch (cause) {
      const remedy = 'Start with a move, and give each command all of its numbers.';
      throw new SyntaxError(
        `${this.owner}: ${name} is not valid SVG path data: ${(cause as Error).message}. ${remedy}`,
        { cause },
      );
    }
  }
}

/** A gradient may be laid over the outline, and so change everywhere. */
function afterEdit(figure: Figure | null, edit: Box): Figure | null {
  return figure && !figure.picture ? { ...figure, editCount: figure.edits.push(edit) } : null;
}

function draw(look: Look): Drawing {
  const { data, fill, fillRule, stroke } = look;
  const { contours } = data;
  const toFigure = (style: ConvertedFillStyle, parts: Partial<Figure>): Figure => {
    const picture = hasPattern(style) && !style.texture!.destroyed ? pictureOver(contours, style) : null;
    return createFigure({ contours, color: style.color, alpha: style.alpha, picture, ...parts });
  };
  const pen: Pen | null = stroke?.settings.width ? penOf(stroke.settings) : null;
  look.fillFigure ??= fill && toFigure(fill.style, { rule: fillRule, mayCross: true });
  look.strokeFigure ??= pen && toFigure(stroke!.style, { pen });
  const figures = [look.fillFigure, look.strokeFigure].filter((figure) => !!figure);
  const [inUnits, onScreen] = (['world', 'screen'] as const).map((scaling) =>
    pen?.scaling === scaling ? reachOf(pen) : 0,
  );
  return createDrawing(figures, padBox(copyBox(emptyBox(), data.box), inUnits), onScreen, true);
}
