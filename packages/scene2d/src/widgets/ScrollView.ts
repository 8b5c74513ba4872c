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
  /** The content. It is seen from 0, 0 to the right and down. Default: a new, empty container. */
  world?: Container;
  /** Default: `both`. */
  direction?: ScrollDirection;
  /** How large the content is, for a virtual list. A side that is left out follows the world's bounds. */
  contentSize?: Partial<Size>;
  theme?: Partial<ScrollTheme>;
}

export interface ScrollToOptions extends Partial<PointData> {
  /** Eases there, unless the user has asked the system for less motion. Default: it jumps. */
  smooth?: boolean;
}

export interface RevealOptions {
  /** Room to leave around the node. Default: 0. */
  padding?: number;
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

  get world(): Container {
    return this.content.world;
  }

  set world(world: Container) {
    this.content.world = checkWorld(NAME, world);
  }

  /** How far it is scrolled, in its units. The picture is at the nearest whole pixel. */
  get scrollX(): number {
    return this.content.scroller.position.x;
  }

  set scrollX(x: number) {
    this.scrollTo({ x: checkNumber(NAME, 'scrollX', x) });
  }

  get scrollY(): number {
    return this.content.scroller.position.y;
  }

  set scrollY(y: number) {
    this.scrollTo({ y: checkNumber(NAME, 'scrollY', y) });
  }

  /** 0 while the content fits. */
  get maxScrollX(): number {
    return this.content.range.x;
  }

  get maxScrollY(): number {
    return this.content.range.y;
  }

  get direction(): ScrollDirection {
    return this.content.direction;
  }

  set direction(direction: ScrollDirection | undefined) {
    this.content.direction = oneOf(NAME, 'direction', direction ?? 'both', ['both', 'vertical', 'horizontal']);
    this.content.changed.notify();
  }

  /** The sides that were given. */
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

  /** Settings that an assigned theme leaves out go back to their defaults. */
  get theme(): Readonly<ScrollTheme> {
    return this.content.theme;
  }

  set theme(theme: Partial<ScrollTheme> | undefined) {
    this.content.theme = completeTheme(NAME, theme ?? {}, SCROLL_THEME);
    this.content.changed.notify();
  }

  /** Scrolls as near as the content allows. An axis that is left out stays. */
  scrollTo(x: number, y: number): void;
  scrollTo(options: ScrollToOptions): void;
  scrollTo(first: number | ScrollToOptions, second?: number): void {
    const { x, y, smooth }: ScrollToOptions =
      first && typeof first === 'object' ? first : { x: checkNumber(NAME, 'x', first as number), y: second };
    checkNumber(NAME, 'x', x ?? 0);
    checkNumber(NAME, 'y', y ?? 0);
    this.content.scroller.scrollTo({ x, y }, smooth && !this.destroyed);
  }

  /** Scrolls as little as it takes to show a node of its world. Scroll views between the two jump to it first. */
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

  /** Destroys its target and its bars. Its world is left as it is. */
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
