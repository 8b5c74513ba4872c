import { CanvasTextMetrics, Container, Graphics, Rectangle, Text, type ColorSource, type Size } from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import { createShield } from '../view/createShield';
import type { WindowTheme } from './theme';

/** Which edge a grip moves on each axis: -1 the left or top, 1 the right or bottom. 0, 0 moves the whole window. */
export type Grip = Container & { sideX: number; sideY: number };

export interface FrameLook {
  theme: WindowTheme;
  title: string;
  isFocused: boolean;
  closable: boolean;
  resizable: boolean;
}

/** How far an edge's grip reaches outside and inside the frame, and along the edges from a corner. */
const GRIP_OUTSIDE = 4;
const GRIP_INSIDE = 2;
const GRIP_CORNER = 10;
const TITLE_INSET = 8;
/** No title bar is wide enough for more, and measuring a longer one would be slow. */
const MAX_TITLE_LENGTH = 1000;

/** The nodes that make up an embedded window in its host: border, title bar and grips around the content. */
export class WindowFrame extends Container {
  readonly closeButton = new Graphics({ label: 'Close button', eventMode: 'static', cursor: 'pointer' });
  readonly grips: Grip[] = [];
  /** Covers everything during a drag, so that a pointer which outruns the window hovers nothing. */
  readonly shield = createShield();
  /** With the border and the title bar. */
  outerSize: Size = { width: 0, height: 0 };
  private readonly chrome = new Graphics({ label: 'Window chrome' });
  private titleText: Text | null = null;

  constructor(readonly content: ViewportContainer) {
    super({ label: 'EmbeddedWindow', eventMode: 'static' });
    for (const [sideX, sideY, cursor] of GRIPS) {
      this.grips.push(Object.assign(new Container({ eventMode: 'static', cursor }), { sideX, sideY }));
    }
    const [titleBar, ...edges] = this.grips;
    this.addChild(this.chrome, content, titleBar, this.closeButton, ...edges, this.shield);
  }

  redraw({ theme, title, isFocused, closable, resizable }: FrameLook, hasTitleBar: boolean): void {
    const { content } = this;
    const border = theme.borderWidth;
    const bar = hasTitleBar ? theme.titleBarHeight : 0;
    const width = content.width + border * 2;
    const height = content.height + bar + border * 2;
    this.outerSize = { width, height };
    content.position.set(border, border + bar);
    content.clearColor = theme.backgroundColor;

    this.drawChrome(theme, bar, isFocused ? theme.focusedTitleBarColor : theme.titleBarColor);
    this.drawCloseButton(theme, closable && content.width >= bar ? bar : 0);
    this.drawTitle(theme, bar > 0 ? title : '', content.width - TITLE_INSET - (closable ? bar : TITLE_INSET));

    for (const grip of this.grips) {
      const { sideX, sideY } = grip;
      const isTitleBar = sideX === 0 && sideY === 0;
      const [x, across] = span(sideX, width, sideY === 0 ? GRIP_INSIDE : GRIP_CORNER);
      const [y, down] = span(sideY, height, sideX === 0 || sideY < 0 ? GRIP_INSIDE : GRIP_CORNER);
      grip.hitArea = isTitleBar ? new Rectangle(0, 0, width, bar + border) : new Rectangle(x, y, across, down);
      grip.visible = isTitleBar ? bar > 0 : resizable;
    }
  }

  /** Where the content's picture lies, which is on whole pixels of the screen. */
  private get picture(): Rectangle {
    const { x, y, visualBounds } = this.content;
    const { minX, minY, maxX, maxY } = visualBounds;
    return new Rectangle(x + minX, y + minY, maxX - minX, maxY - minY);
  }

  /** As a browser does with a border: rounded down, but never to nothing. */
  private toWholePixels(length: number): number {
    const scale = this.content.seenScale;
    return length && Math.max(Math.floor(length * scale + 1e-6), 1) / scale;
  }

  /** Laid out from the picture, so that the border is even, and neither covers it nor leaves a gap. */
  private drawChrome(theme: WindowTheme, barHeight: number, barColor: ColorSource): void {
    const chrome = this.chrome.clear();
    const { x, y, width, height } = this.picture;
    const [border, bar] = [theme.borderWidth, barHeight].map((length) => this.toWholePixels(length));
    if (border > 0) {
      chrome.rect(x - border, y - bar - border, width + border * 2, height + bar + border * 2);
      chrome.stroke({ color: theme.borderColor, width: border, alignment: 1 });
    }
    if (bar > 0) chrome.rect(x, y - bar, width, bar).fill(barColor);
  }

  private drawCloseButton({ borderWidth, titleColor }: WindowTheme, side: number): void {
    const button = this.closeButton.clear();
    const near = side * 0.35;
    const far = side * 0.65;
    button.visible = side > 0;
    button.position.set(borderWidth + this.content.width - side, borderWidth);
    button.hitArea = new Rectangle(0, 0, side, side);
    button.moveTo(near, near).lineTo(far, far).moveTo(far, near).lineTo(near, far);
    button.stroke({ color: titleColor, width: 1.5 });
  }

  private drawTitle(theme: WindowTheme, title: string, room: number): void {
    if (!title && !this.titleText) return;
    const text = (this.titleText ??= this.addChildAt(new Text({ label: 'Window title', roundPixels: true }), 1));
    const { fontFamily, fontSize, titleColor, titleBarHeight } = theme;
    Object.assign(text.style, { fontFamily, fontSize, fill: titleColor });
    const line = title.slice(0, MAX_TITLE_LENGTH).replace(/\s+/g, ' ');
    text.text = shorten(line, (shown) => CanvasTextMetrics.measureText(shown, text.style).width <= room);
    const { x, y } = this.picture;
    const rise = titleBarHeight - Math.round((titleBarHeight - text.height) / 2);
    text.position.set(x + this.toWholePixels(TITLE_INSET), y - this.toWholePixels(rise));
  }
}

/** Corners come last, so that they are on top. */
const GRIPS = [
  [0, 0, 'default'],
  [-1, 0, 'ew-resize'],
  [1, 0, 'ew-resize'],
  [0, -1, 'ns-resize'],
  [0, 1, 'ns-resize'],
  [-1, -1, 'nwse-resize'],
  [1, 1, 'nwse-resize'],
  [1, -1, 'nesw-resize'],
  [-1, 1, 'nesw-resize'],
] as const;

/** Where a grip starts on one axis, and how long it is. */
function span(side: number, length: number, inside: number): [number, number] {
  if (side === 0) return [0, length];
  return [side < 0 ? -GRIP_OUTSIDE : length - inside, GRIP_OUTSIDE + inside];
}

/** The longest start of a title that fits with an ellipsis, or all of it. */
function shorten(title: string, fits: (shown: string) => boolean): string {
  if (fits(title)) return title;
  const letters = CanvasTextMetrics.graphemeSegmenter(title);
  const cut = (count: number): string => (count > 0 ? `${letters.slice(0, count).join('')}…` : '');
  let fitting = 0;
  let tooMany = letters.length;
  while (tooMany - fitting > 1) {
    const count = (fitting + tooMany) >> 1;
    if (fits(cut(count))) fitting = count;
    else tooMany = count;
  }
  return cut(fitting);
}
