import { Matrix, type RectangleLike, type Size } from 'pixi.js';

/** An element's border box, in its own CSS pixels. */
export interface PageBox extends Size {
  style: CSSStyleDeclaration;
  /** To client coordinates. */
  toPage: Matrix;
}

const px = (length: string): number => parseFloat(length) || 0;

const insetOf = (style: CSSStyleDeclaration, side: 'Left' | 'Top' | 'Right' | 'Bottom'): number =>
  px(style[`border${side}Width`]) + px(style[`padding${side}`]);

/** The parent that lays an element out, through slots and shadow roots. */
export const layoutParentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** Null for an element with no area. Perspective is not followed. */
export function boxInPage(element: Element): PageBox | null {
  const bounds = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const withInsets = Number(style.boxSizing !== 'border-box');
  const width = px(style.width) + withInsets * (insetOf(style, 'Left') + insetOf(style, 'Right')) || bounds.width;
  const height = px(style.height) + withInsets * (insetOf(style, 'Top') + insetOf(style, 'Bottom')) || bounds.height;
  // Styles tell only how the box is turned. Its bounds then tell where it is, and any zoom.
  const toPage = turnOf(element);
  const { a, b, c, d } = toPage;
  const across = Math.abs(a * width) + Math.abs(c * height);
  const down = Math.abs(b * width) + Math.abs(d * height);
  toPage.tx = -Math.min(a * width, 0) - Math.min(c * height, 0);
  toPage.ty = -Math.min(b * width, 0) - Math.min(d * height, 0);
  toPage.scale(bounds.width / across, bounds.height / down).translate(bounds.left, bounds.top);
  return bounds.width * bounds.height * across * down > 0 ? { style, width, height, toPage } : null;
}

/** What is inside a box's border and padding. */
export function contentOf({ style, width, height }: PageBox): RectangleLike {
  const x = insetOf(style, 'Left');
  const y = insetOf(style, 'Top');
  return { x, y, width: width - x - insetOf(style, 'Right'), height: height - y - insetOf(style, 'Bottom') };
}

/** From the pixels of a canvas to its border box, by its border, padding, `object-fit` and `object-position`. */
export function pictureIn(box: PageBox, pixels: Size): Matrix {
  const { style } = box;
  const { x: left, y: top, width: across, height: down } = contentOf(box);
  const fill = [across / pixels.width, down / pixels.height];
  const contain = Math.min(...fill);
  const fit = { contain, cover: Math.max(...fill), none: 1, 'scale-down': Math.min(contain, 1) }[style.objectFit];
  if (fit === undefined) return new Matrix(fill[0], 0, 0, fill[1], left, top);
  const [x = '50%', y = '50%'] = style.objectPosition.replace(/ ([+-]) /g, '$1').split(' ');
  const offset = (position: string, room: number): number =>
    px(/-?[\d.]+(?=%)/.exec(position)?.[0] ?? '') * 0.01 * room + px(/-?[\d.]+(?=px)/.exec(position)?.[0] ?? '');
  const roomX = across - pixels.width * fit;
  const roomY = down - pixels.height * fit;
  return new Matrix(fit, 0, 0, fit, left + offset(x, roomX), top + offset(y, roomY));
}

/** The transforms of an element and its ancestors, without their translations. */
function turnOf(element: Element): Matrix {
  const turn = new Matrix();
  for (let at: Element | undefined = element; at; at = layoutParentOf(at)) {
    const { rotate, scale, transform, position } = getComputedStyle(at);
    const isSet = (value: string): boolean => !!value && value !== 'none';
    const list = [isSet(rotate) && toRotation(rotate.split(' ')), isSet(scale) && `scale(${scale.split(' ', 2)})`];
    const css = [...list, isSet(transform) && transform].filter(Boolean).join(' ');
    if (css) {
      const { a, b, c, d } = new DOMMatrix(css);
      turn.prepend(new Matrix(a, b, c, d));
    }
    // The top layer is free of its ancestors' transforms.
    if (position !== 'static' && at.matches(':is(:modal, :popover-open)')) break;
  }
  return turn;
}

/** The `rotate` property is an angle, after a named axis, a vector or nothing. */
const toRotation = (parts: string[]): string =>
  parts.length > 2 ? `rotate3d(${parts})` : `rotate${parts.at(-2) ?? ''}(${parts.at(-1)})`;
