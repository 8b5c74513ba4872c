import { checkNumber, oneOf } from '@oriel/core';
import type { Container, DestroyOptions, PointData, Size } from 'pixi.js';
import { boundsIn, isInTree } from '../common/ancestors';
import { isEmpty, mapBox, padBox, type Box } from '../common/box';
import { checkNode, checkNotWorld, checkWorld } from '../common/checks';
import { completeTheme } from '../common/completeTheme';
import { nearestShowing } from '../common/nearestShowing';
import { ViewportContainer, type ViewportContainerOptions } from '../container/ViewportContainer';
import { Viewport } from '../view/Viewport';
import { findAnchor, type Anchor } from '../windows/shownIn';
import { scrollByKey } from './scrollByKey';
import { SCROLL_THEME, type ScrollTheme } from './scrollTheme';
import { ScrollViewport, type ScrollDirection } from './ScrollViewport';
import { TouchScroll } from './TouchScroll';
import { WheelScroll } from './WheelScroll';

declare global {
  namespace PixiMixins {
    interface ContainerEvents {
      /** A `ScrollView` shows another part of its world. At most once a frame, before drawing. */
      scroll: [];
    }
  }
}

export interface ScrollViewOptions extends Omit<ViewportContainerOptions, 'viewport'> {
  /**
   * The content to scroll. Only what lies to the right of and below 0, 0 can be scrolled to. Default: a new, empty
   * container.
   */
  world?: Container;
  /** The axes along which the content scrolls. Default: `both`. */
  direction?: ScrollDirection;
  /**
   * The size of the content, in units, for a virtual list. A width or height that is left out is measured from the
   * world's bounds.
   */
  contentSize?: Partial<Size>;
  /** How the scroll bars look. Settings that are left out get their defaults. */
  theme?: Partial<ScrollTheme>;
}

/** The scroll position to go to, in units, and how to get there. An axis that is left out doesn't move. */
export interface ScrollToOptions extends Partial<PointData> {
  /** Animates the scroll, unless the user has asked the system for reduced motion. Default: false. */
  smooth?: boolean;
}

export interface RevealOptions {
  /** Room to leave around the node, in units. Default: 0. */
  padding?: number;
  /** Animates the scroll, unless the user has asked the system for reduced motion. Default: false. */
  smooth?: boolean;
}

const NAME = 'ScrollView';

/**
 * A viewport container that scrolls its world, by wheel, touch, keys and bars.
 * @example
 * const list = ui.addChild(new ScrollView({ engine, world: items, width: 240, height: 400 }));
 * list.reveal(items.children[40], { smooth: true });
 */
export class ScrollView extends ViewportContainer {
  private readonly content = new ScrollViewport(this);

  constructor(options: ScrollViewOptions) {
    // `@pixi/react` makes a node with no options.
    const { world, direction, contentSize, theme, label = NAME, parent, ...rest } = options ?? {};
    if (options && 'addChild' in options) checkNotWorld(NAME, options);
    super(options && { ...rest, label, viewport: new Viewport() });
    const { content } = this;
    this.viewport = content;
    if (world !== undefined) this.world = world;
    Object.assign(this, { direction, contentSize, theme });
    content.scrollCamera.on('change', () => this.emit('scroll'));
    content.input.on('keydown', (event) => scrollByKey(content.scroller, event));
    content.input.on('elementfocus', ({ target }) => this.bringIntoView(target));
    new WheelScroll(content);
    new TouchScroll(content);
    parent?.addChild(this);
  }

  /** The content that is scrolled. */
  get world(): Container {
    return this.content.world;
  }

  set world(world: Container) {
    this.content.world = checkWorld(NAME, world);
  }

  /** How far the content is scrolled horizontally, in units. It is drawn at the nearest whole pixel. */
  get scrollX(): number {
    return this.content.scroller.position.x;
  }

  set scrollX(x: number) {
    this.scrollTo({ x: checkNumber(NAME, 'scrollX', x) });
  }

  /** How far the content is scrolled vertically, in units. It is drawn at the nearest whole pixel. */
  get scrollY(): number {
    return this.content.scroller.position.y;
  }

  set scrollY(y: number) {
    this.scrollTo({ y: checkNumber(NAME, 'scrollY', y) });
  }

  /** The largest value that `scrollX` can have. It is 0 while the content's width fits. */
  get maxScrollX(): number {
    return this.content.range.x;
  }

  /** The largest value that `scrollY` can have. It is 0 while the content's height fits. */
  get maxScrollY(): number {
    return this.content.range.y;
  }

  /** The axes along which the content scrolls. Default: `both`. */
  get direction(): ScrollDirection {
    return this.content.direction;
  }

  set direction(direction: ScrollDirection | undefined) {
    this.content.direction = oneOf(NAME, 'direction', direction ?? 'both', ['both', 'vertical', 'horizontal']);
    this.content.changed.notify();
  }

  /**
   * The size of the content as it was set, in units. A width or height that is undefined is measured from the world's
   * bounds.
   */
  get contentSize(): Readonly<Partial<Size>> {
    return this.content.contentSize;
  }

  set contentSize(size: Partial<Size> | null | undefined) {
    const { width, height } = size ?? {};
    if (typeof (size ?? {}) !== 'object') throw new TypeError(`${NAME}: contentSize is ${size}. Give { height }.`);
    checkNumber(NAME, 'contentSize.width', width ?? 0, 0);
    checkNumber(NAME, 'contentSize.height', height ?? 0, 0);
    this.content.contentSize = Object.freeze({ width, height });
    this.content.changed.notify();
  }

  /** How the scroll bars look. When a theme is assigned, the settings that it leaves out go back to their defaults. */
  get theme(): Readonly<ScrollTheme> {
    return this.content.theme;
  }

  set theme(theme: Partial<ScrollTheme> | undefined) {
    this.content.theme = completeTheme(NAME, theme ?? {}, SCROLL_THEME);
    this.content.changed.notify();
  }

  /** Scrolls to a position, in units, or as near to it as the content allows. */
  scrollTo(x: number, y: number): void;
  /** Scrolls to a position, or as near to it as the content allows. An axis that is left out doesn't move. */
  scrollTo(options: ScrollToOptions): void;
  scrollTo(first: number | ScrollToOptions, second?: number): void {
    const { x, y, smooth }: ScrollToOptions =
      first && typeof first === 'object' ? first : { x: checkNumber(NAME, 'x', first as number), y: second };
    checkNumber(NAME, 'x', x ?? 0);
    checkNumber(NAME, 'y', y ?? 0);
    this.content.scroller.scrollTo({ x, y }, smooth && !this.destroyed);
  }

  /**
   * Scrolls as little as it takes to show a node of the world. If the node is inside nested scroll views, those jump to
   * it first.
   */
  reveal(node: Container, { padding = 0, smooth = false }: RevealOptions = {}): void {
    checkNode(NAME, 'the node to reveal', node);
    checkNumber(NAME, 'padding', padding, 0);
    for (let inner = node; !isInTree(inner, this.world);) {
      const container = this.find(inner)?.container;
      if (!container) {
        const name = node.label ?? node.constructor.name;
        throw new Error(`${NAME}: it doesn't show "${name}". Give reveal a node of its world.`);
      }
      if (container instanceof ScrollView) container.bringIntoView(node, padding);
      inner = container;
    }
    this.bringIntoView(node, padding, smooth);
  }

  /** Destroys the scroll view, with its render target and its bars. Its world is left as it is. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    super.destroy(options);
    this.content.destroy();
  }

  private find(node: Container): Anchor | null {
    return findAnchor(this.engine, this.content, this.getSize(), node);
  }

  /** Where a node lies in the content. Undefined for one that doesn't scroll with it. */
  private locate(node: Container): Box | undefined {
    const { world, content } = this;
    if (isInTree(node, world)) return boundsIn(node, world);
    const found = this.find(node);
    if (!found?.container || !this.locate(found.container)) return undefined;
    return mapBox(found.box, found.box, content.scrollCamera.getTransform(this.getSize()).invert());
  }

  private bringIntoView(node: Container, padding = 0, smooth = false): void {
    const box = this.locate(node);
    if (!box || isEmpty(box)) return;
    const { minX, minY, maxX, maxY } = padBox(box, padding);
    const { x, y } = this.content.scroller.goal;
    this.scrollTo({
      x: nearestShowing(x, minX, maxX, this.width),
      y: nearestShowing(y, minY, maxY, this.height),
      smooth,
    });
  }
}
