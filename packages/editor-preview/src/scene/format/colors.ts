import { rgb } from 'culori/css';
import { Color } from 'pixi.js';

const HEX_COLOR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const HEX_ALPHA = /^#\w{6}(\w\w)$/;
/** Pixi also takes bare hexadecimal digits, which would make a colour of a word such as "bad". */
const BARE_DIGITS = /^\s*(?:#|0x)?[\da-f]*\s*$/i;

export const isNone = (paint: unknown): boolean => typeof paint === 'string' && /^\s*none\s*$/i.test(paint);

export const isColor = (text: string): boolean => HEX_COLOR.test(text) || readColor(text) !== undefined;

/**
 * Converts a colour string of a scene file to a Pixi `Color`. `"none"` is transparent, and a colour outside sRGB is
 * clipped. Throws if the text isn't a colour.
 * @example
 * const hex = parseSceneColor('oklch(70% 0.15 50)').toHex();
 */
export function parseSceneColor(text: string): Color {
  const color = readColor(isNone(text) ? 'transparent' : text);
  if (color) return color;
  throw new TypeError(`parseSceneColor: the colour is ${JSON.stringify(text)}. Give a CSS colour such as "#ff8000".`);
}

/** A colour as a scene file writes it: in hexadecimal digits, unless those would round its alpha. */
export function formatColor(color: Color): string {
  const alpha = Number(color.alpha.toFixed(3));
  if (alpha === 1) return color.toHex();
  const isExact = Number((Math.round(alpha * 255) / 255).toFixed(3)) === alpha;
  return isExact ? color.toHexa() : `rgba(${color.toUint8RgbArray().join(', ')}, ${alpha})`;
}

function readColor(text: string): Color | undefined {
  if (BARE_DIGITS.test(text) && !HEX_COLOR.test(text.trim())) return undefined;
  // Pixi first, since the two round differently and a file has to look as it always did.
  const color = attempt(() => new Color(text)) ?? attempt(() => readCss(text));
  const alpha = HEX_ALPHA.exec(text.trim())?.[1];
  // To three places, as Pixi 8.23 has it. 8.21 keeps two.
  return alpha ? color?.setAlpha(Math.round(parseInt(alpha, 16) / 0.255) / 1000) : color;
}

function readCss(text: string): Color | undefined {
  const color = rgb(text.trim().toLowerCase());
  if (!color) return undefined;
  const { r = 0, g = 0, b = 0, alpha = 1 } = color;
  return new Color([...[r, g, b].map((channel) => Math.round(channel * 255) / 255), alpha]);
}

function attempt(read: () => Color | undefined): Color | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
