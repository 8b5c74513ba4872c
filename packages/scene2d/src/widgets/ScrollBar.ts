import { Color, Container, Graphics, Rectangle, type FederatedPointerEvent } from 'pixi.js';
import { createShield } from '../view/createShield';
import { clamp, SIDE, type Axis } from './axes';
import type { Scroller } from './Scroller';
import type { ScrollTheme } from './scrollTheme';

/** A press on the track pages once, and then again and again while it is held. */
const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 60;

interface Press {
  pointerId: number;
  /** Along the bar. */
  pointer: number;
  /** How far along the thumb it took hold. Null for a press on the track. */
  grip: number | null;
  /** Of paging: which way, and the time until the next page. */
  sign: number;
  waitMs: number;
}

/** One bar of a scroll view, in the view's units. Its thumb is dragged, and its track pages. */
export class ScrollBar extends Container {
  private readonly track = new Graphics({ label: 'Scroll track', eventMode: 'static', cursor: 'default' });
  private readonly thumb = new Graphics({ label: 'Scroll thumb', eventMode: 'none' });
  private readonly shield = createShield();
  private thumbLength = 0;
  /** How far the thumb can move. */
  private travel = 0;
  private theme?: ScrollTheme;
  private drawnAs = '';
  private press: Press | null = null;
  private isHovered = false;

  constructor(
    private readonly axis: Axis,
    private readonly scroller: Scroller,
  ) {
    super({ label: 'Scroll bar', visible: false });
    const { track } = this;
    this.addChild(track, this.thumb, this.shield);
    track.on('pointerdown', this.begin, this).on('pointerup', this.release, this);
    track.on('pointerupoutside', this.release, this);
    track.on('pointerover', () => this.hover(true)).on('pointerout', () => this.hover(false));
    this.eventMode = 'static';
    for (const type of ['pointertap', 'click', 'mousedown'] as const) this.on(type, (event) => event.stopPropagation());
  }

  /** @param scale Pixels for each unit. Its parts lie on whole ones. */
  update(theme: ScrollTheme, scale: number): void {
    const { axis, scroller } = this;
    const across = axis === 'x' ? 'y' : 'x';
    const size = scroller.host.size();
    const range = scroller.host.range();
    const snap = (units: number): number => Math.round(units * scale) / scale;
    const thickness = snap(theme.thickness);
    const view = size[SIDE[axis]];
    // The corner belongs to neither bar.
    const length = view - (range[across] > 0 ? thickness : 0);
    this.visible = range[axis] > 0 && thickness > 0 && length > 0;
    if (!this.visible) return this.end();

    this.thumbLength = snap(
      Math.min(Math.max((length * view) / (view + range[axis]), theme.minThumbLength), length * 0.9),
    );
    this.travel = length - this.thumbLength;
    this.position[across] = snap(size[SIDE[across]]) - thickness;
    this.thumb.position[axis] = snap((scroller.position[axis] / range[axis]) * this.travel);
    const drawnAs = `${length} ${this.thumbLength} ${scale}`;
    if (theme === this.theme && drawnAs === this.drawnAs) return;
    this.theme = theme;
    this.drawnAs = drawnAs;
    this.redraw(length, thickness, Math.min(snap(theme.padding), thickness / 2));
  }

  override destroy(): void {
    this.end();
    super.destroy({ children: true, context: true });
  }

  private redraw(length: number, thickness: number, padding: number): void {
    const { track, thumb, axis, thumbLength } = this;
    const { trackColor } = this.theme!;
    const turn = (along: number, across: number): [number, number] =>
      axis === 'x' ? [along, across] : [across, along];
    const girth = thickness - padding * 2;
    track.clear().hitArea = new Rectangle(0, 0, ...turn(length, thickness));
    if (new Color(trackColor).alpha > 0) track.rect(0, 0, ...turn(length, thickness)).fill(trackColor);
    thumb.clear().roundRect(padding, padding, ...turn(Math.max(thumbLength - padding * 2, 1), girth), girth / 2);
    thumb.fill('white');
    this.hover(this.isHovered);
  }

  private hover(isHovered: boolean): void {
    const { thumbColor, activeThumbColor } = this.theme!;
    const color = new Color(isHovered || this.press ? activeThumbColor : thumbColor);
    this.isHovered = isHovered;
    if (!this.destroyed) Object.assign(this.thumb, { tint: color.toNumber(), alpha: color.alpha });
  }

  private begin(event: FederatedPointerEvent): void {
    const { axis, thumbLength, scroller } = this;
    const { pointerId, button, shiftKey, pointerType } = event;
    const pointer = event.screen[axis];
    const along = pointer - this.thumb.position[axis];
    const isOnThumb = along >= 0 && along <= thumbLength;
    // A finger that lands on the track meant to swipe.
    if (button !== 0 || (pointerType === 'touch' && !isOnThumb)) return;
    event.stopPropagation();
    this.end();
    scroller.stopMotion?.();
    const grip = isOnThumb ? along : shiftKey ? thumbLength / 2 : null;
    this.press = { pointerId, pointer, grip, sign: Math.sign(along), waitMs: REPEAT_AFTER_MS };
    this.shield.visible = pointerType !== 'touch';
    this.track.on('globalpointermove', this.drag, this);
    this.hover(this.isHovered);
    if (grip === null) {
      this.page();
      scroller.host.engine().on('update', this.repeat, this);
    } else if (!isOnThumb) this.drag(event);
  }

  private drag({ pointerId, screen }: FederatedPointerEvent): void {
    const { press, axis, scroller } = this;
    if (pointerId !== press?.pointerId) return;
    press.pointer = screen[axis];
    if (press.grip === null) return;
    scroller.scrollTo({
      [axis]: clamp((press.pointer - press.grip) / this.travel, 0, 1) * scroller.host.range()[axis],
    });
  }

  private repeat(deltaMs: number): void {
    const { press } = this;
    if (!press || (press.waitMs -= deltaMs) > 0) return;
    press.waitMs = REPEAT_EVERY_MS;
    this.page();
  }

  /** Goes a page on, unless the thumb has reached the pointer. */
  private page(): void {
    const { axis, scroller, thumbLength } = this;
    const { pointer, sign } = this.press!;
    const goal = scroller.goal[axis];
    const middle = (goal / scroller.host.range()[axis]) * this.travel + thumbLength / 2;
    if ((pointer - middle) * sign > thumbLength / 2) {
      scroller.scrollTo({ [axis]: goal + sign * scroller.pageLength(axis) }, true);
    }
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    if (pointerId === this.press?.pointerId) this.end();
  }

  private end(): void {
    if (!this.press) return;
    this.press = null;
    this.shield.visible = false;
    this.track.off('globalpointermove', this.drag, this);
    this.scroller.host.engine().off('update', this.repeat, this);
    this.hover(this.isHovered);
  }
}
