import { parseSceneColor } from 'oriel/editor-preview';
import { Color } from 'pixi.js';
import { element } from '../../shared/dom';
import { tidy } from '../model/edits';
import { settingOf } from '../ui/status';
import type { Field } from './fields';

export interface Control {
  elements: HTMLElement[];
  show(value: unknown): void;
}

export interface ControlListener {
  /** The control holds something new. `read` gives it as a value for the scene, or throws if it is none. */
  draft(read: () => unknown): void;
  /** The user is done with it. */
  commit(): void;
  /** The user takes it back. Returns whether there was anything to take back. */
  discard(): boolean;
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Undefined, for an empty field, is the default. */
function parse({ type, keys }: Field, text: string): unknown {
  if (type === 'numbers') {
    const words = text.split(/[\s,]+/).filter(Boolean);
    if (words.every((word) => NUMBER.test(word))) return words.length > 0 ? words.map(Number) : undefined;
    throw new Error(
      `The ${settingOf(keys.join('.'))} was left as it is: "${text}" is not a list of numbers. Type one such as 6, 4.`,
    );
  }
  if (type !== 'number') return type === 'lines' ? text : text || undefined;
  if (text.trim() === '') return undefined;
  if (NUMBER.test(text.trim())) return Number(text);
  throw new Error(
    `The ${settingOf(keys.join('.'))} was left as it is: "${text}" is not a number. Type one such as 12 or -0.5.`,
  );
}

export function createControl(field: Field, listener: ControlListener): Control {
  const { type, keys, step = 1 } = field;
  const name = keys.join('.');
  const naming = { name, ariaLabel: name, title: name };
  const enter = (value: unknown): void => {
    listener.draft(() => value);
    listener.commit();
  };
  if (type === 'checkbox') {
    const box = element('input', { ...naming, type });
    box.addEventListener('change', () => enter(box.checked));
    return { elements: [box], show: (value) => (box.checked = !!value) };
  }

  // Numbers too are typed as text: a number input reads as empty whatever it can't parse.
  const input = type === 'lines' ? element('textarea', naming) : element('input', { ...naming, type: 'text' });
  input.addEventListener('input', () => listener.draft(() => parse(field, input.value)));
  input.addEventListener('blur', () => listener.commit());
  (input as HTMLElement).addEventListener('keydown', (event) => {
    const { key, shiftKey, isComposing } = event;
    if (isComposing) return;
    if (key === 'Enter' && type !== 'lines') listener.commit();
    else if (key === 'Escape') void (listener.discard() || input.blur());
    else if (key in STEPS && type === 'number' && NUMBER.test(input.value))
      enter(tidy(Number(input.value) + STEPS[key] * step * (shiftKey ? 10 : 1)));
    else return;
    event.preventDefault();
  });
  const showText = (value: unknown): void => {
    if (input.value !== String(value ?? '')) input.value = String(value ?? '');
  };
  if (type !== 'color') return { elements: [input], show: showText };

  const swatch = element('input', { type, ariaLabel: `Pick ${name}` });
  let alpha = 1;
  let shown = '';
  // A picker sends `change` only once it has closed, which is after the click that closed it has been handled.
  swatch.addEventListener('input', () => {
    const picked = alpha === 1 ? swatch.value : new Color(swatch.value).setAlpha(alpha).toHexa();
    // Escape in the picker goes back to the colour that it opened with, which may stand for none.
    if (swatch.value === shown) listener.discard();
    else listener.draft(() => picked);
  });
  for (const type of ['change', 'blur']) swatch.addEventListener(type, () => listener.commit());
  return {
    elements: [input, swatch],
    show(value) {
      const color = parseSceneColor(String(value ?? 'black'));
      // A colour that is picked in place of none should show.
      alpha = color.alpha || 1;
      swatch.value = shown = color.toHex();
      showText(value);
    },
  };
}
