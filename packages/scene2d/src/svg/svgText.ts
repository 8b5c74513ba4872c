// The browser reads an SVG file. All that is read here is its first tag, for the size, and to hand it a colour.

import type { Size } from 'pixi.js';

/** What may come before the first tag: space, a declaration, a comment or a document type. */
const PROLOG_ITEM = /\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>/iy;
const ROOT_NAME = /<(?:[\w.-]+:)?svg(?=[\s/>])/y;
const ATTRIBUTE = /\s+([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')/y;
const LENGTH = /^\s*([+\d.][\d.]*(?:e[+-]?\d+)?)\s*([a-z]*)\s*$/i;
const PIXELS_PER_UNIT: Record<string, number | undefined> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
  ex: 8,
};
/** What a page gives an image that doesn't say how large it is. */
const DEFAULT_SIZE: Size = { width: 300, height: 150 };
/** A browser rounds an image's size, so one with fractions is given it at this side. */
const FINE_SIDE = 4096;
const MAX_SIDE = 1e6;

/** By its byte order mark, or else the encoding that it declares, or else as UTF-8. */
export function decodeXml(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const marked = start.startsWith('\xff\xfe') ? 'utf-16le' : start.startsWith('\xfe\xff') ? 'utf-16be' : undefined;
  // What can be read as ASCII is not UTF-16, whatever it says.
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1];
  return new TextDecoder(marked ?? declared).decode(bytes);
}

function findRoot(text: string): number {
  let at = 0;
  for (PROLOG_ITEM.lastIndex = 0; PROLOG_ITEM.test(text);) at = PROLOG_ITEM.lastIndex;
  ROOT_NAME.lastIndex = at;
  return ROOT_NAME.test(text) ? ROOT_NAME.lastIndex : -1;
}

/**
 * Whether a file is SVG, by its content.
 * @internal
 */
export const isSvg = (bytes: Uint8Array): boolean =>
  /^[^]{0,3}[\s\0]*</.test(String.fromCharCode(...bytes.subarray(0, 1000))) && findRoot(decodeXml(bytes)) >= 0;

/** An SVG file, cut open at its first tag. */
export class SvgText {
  readonly size: Size;
  private readonly head: string;
  private readonly tail: string;
  /** Each with its quotes. */
  private readonly attributes = new Map<string, string>();

  /** @param isSizedAsInPage Has a file with only a `viewBox` get the size that `<img>` gives it. */
  constructor(text: string, isSizedAsInPage: boolean) {
    const { attributes } = this;
    let at = findRoot(text);
    if (at < 0)
      throw new Error(`it doesn't start with an <svg> tag. Give the text of an SVG file, not its name or address.`);
    // A declaration must come first, and may name an encoding that no longer holds.
    this.head = text.slice(0, at).replace(/^\s*<\?xml\s[^]*?\?>/, '');
    ATTRIBUTE.lastIndex = at;
    for (let found; (found = ATTRIBUTE.exec(text)); at = ATTRIBUTE.lastIndex) attributes.set(found[1], found[2]);
    this.tail = text.slice(at);

    const { width, height } = (this.size = this.readSize(isSizedAsInPage));
    if (!(Math.min(width, height) > 0 && Math.max(width, height) <= MAX_SIDE)) {
      throw new RangeError(`its size is ${width}×${height}. Give it sides above 0, and of at most ${MAX_SIDE}.`);
    }
    const isWhole = Number.isInteger(width) && Number.isInteger(height);
    const factor = isWhole ? 1 : FINE_SIDE / Math.max(width, height);
    attributes
      .set('width', `"${Math.round(width * factor) || 1}"`)
      .set('height', `"${Math.round(height * factor) || 1}"`);
    if (!this.viewBox) attributes.set('viewBox', `"0 0 ${width} ${height}"`);
    // Firefox fits a file into a stretched node, unless it is told not to. For a file that fills its size, nothing else changes.
    const { viewBox } = this;
    const isFilled = !viewBox || Math.abs((viewBox.width * height) / (viewBox.height * width) - 1) < 1e-3;
    if (isFilled) attributes.set('preserveAspectRatio', '"none"');
    // Markup that was copied from a page lacks these, which only a file needs.
    if (!attributes.has('xmlns')) attributes.set('xmlns', '"http://www.w3.org/2000/svg"');
    if (!attributes.has('xmlns:xlink')) attributes.set('xmlns:xlink', '"http://www.w3.org/1999/xlink"');
  }

  /** @param color For `currentColor`, in the syntax of CSS. */
  write(color: string | null): string {
    const attributes = color ? new Map(this.attributes).set('color', `"${color}"`) : this.attributes;
    return `${this.head}${[...attributes].map(([name, value]) => ` ${name}=${value}`).join('')}${this.tail}`;
  }

  private get viewBox(): Size | null {
    const [, , width, height] = this.attribute('viewBox')
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    return width > 0 && height > 0 ? { width, height } : null;
  }

  private attribute(name: string): string {
    return this.attributes.get(name)?.slice(1, -1) ?? '';
  }

  private readSize(isSizedAsInPage: boolean): Size {
    const [width, height] = ['width', 'height'].map((name) => {
      const [, number, unit = ''] = LENGTH.exec(this.attribute(name)) ?? [];
      const pixels = Number(number) * PIXELS_PER_UNIT[unit.toLowerCase()]!;
      return Number.isNaN(pixels) ? undefined : pixels;
    });
    const { viewBox } = this;
    if (!viewBox) return { width: width ?? DEFAULT_SIZE.width, height: height ?? DEFAULT_SIZE.height };
    const unsized = isSizedAsInPage
      ? Math.min(DEFAULT_SIZE.width / viewBox.width, DEFAULT_SIZE.height / viewBox.height)
      : 1;
    const factor =
      width !== undefined ? width / viewBox.width : height !== undefined ? height / viewBox.height : unsized;
    return { width: width ?? viewBox.width * factor, height: height ?? viewBox.height * factor };
  }
}
