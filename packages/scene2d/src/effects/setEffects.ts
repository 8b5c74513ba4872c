import { checkNumber, describeValue, oneOf, toColor } from '@oriel/core';
import { Color, type ColorSource, type Container } from 'pixi.js';
import { checkNode } from '../common/checks';
import {
  BLUR_REACH,
  effectsOf,
  NODE_EFFECTS,
  type FullShadow,
  type NodeEffects,
  type NodeWithEffects,
} from '../common/NodeEffects';
import { provideCurves } from '../paths/curveCode';
import { SHADOW_SHADER } from '../primitives/shadow';
import { CURVES } from '../render/curves';
import type { EffectDrawer } from '../render/EffectDrawer';
import { nameOf } from '../world/Journal';
import { innerRecordOf, recordOf } from '../world/links';
import { CHANGED, PENDING } from '../world/NodeRecord';
import { journalScope } from '../world/settleForm';
import { addBackdrop } from './addBackdrop';
import { addWithBoxShadows } from './boxShadows';
import { withEffects } from './withEffects';

/** A shadow, as in CSS's `box-shadow`. Its lengths are in the node's units. */
export interface Shadow {
  /** How far the shadow is moved to the right. Default: 0. */
  x?: number;
  /** How far the shadow is moved down. Default: 0. */
  y?: number;
  /** How far the shadow's soft edge reaches on either side of its outline. Default: 0. */
  blur?: number;
  /** How much larger than the node the shadow is on each side. A negative value shrinks it. Default: 0. */
  spread?: number;
  /** Default: black. */
  color?: ColorSource;
  /** Whether the shadow falls inside the node, as if the node were a hole. Default: false. */
  inset?: boolean;
}

/** The shadows, opacity and blurs of a node together with its descendants. Lengths are in the node's units. */
export interface Effects {
  /** One shadow, or a list of up to 16, of which the first lies on top. Default: none. */
  shadow?: Shadow | readonly Shadow[] | null;
  /**
   * From 0 to 1. Unlike `alpha`, it fades the node and its descendants as one picture, so they don't show through each
   * other. Default: 1.
   */
  opacity?: number;
  /** Blurs the node by this radius, as CSS's `blur()` does. Default: 0. */
  blur?: number;
  /**
   * Blurs what is behind the node by this radius, as CSS's `backdrop-filter: blur()` does. The blur fills the shape of
   * the first thing that the node draws. Default: 0.
   */
  backdropBlur?: number;
}

/** A node's effects, with every value filled in. Each colour is a hex string with its alpha. */
export interface FullEffects extends Required<Effects> {
  shadow: Required<Shadow & { color: string }>[];
}

const MAX_SHADOWS = 16;
/** In units. */
const MAX_LENGTH = 100_000;
const KEYS = ['shadow', 'opacity', 'blur', 'backdropBlur'];
const SHADOW_KEYS = ['x', 'y', 'blur', 'spread', 'color', 'inset'];
const DRAWER: EffectDrawer = { shadowShader: SHADOW_SHADER, addBackdrop, addWithBoxShadows, withEffects };

/**
 * Gives a node shadows, an opacity and blurs, replacing any effects that it had. Null removes them. Effects look the
 * same at every zoom and in every view, and change neither the node's bounds nor where the pointer hits it.
 * @example
 * setEffects(hero, { shadow: { y: 4, blur: 12, color: '#00000040' } });
 */
export function setEffects(node: Container, effects: Effects | null): void {
  checkNode('setEffects', 'node', node);
  const old = effectsOf(node);
  const next = effects === null ? undefined : complete(`The effects of "${nameOf(node)}"`, effects);
  if (JSON.stringify(old) === JSON.stringify(next)) return;
  provideCurves(CURVES);
  (node as NodeWithEffects)[NODE_EFFECTS] = next;
  const records = [innerRecordOf(node), recordOf(node)];
  const scope = records.map((record) => record?.ownScope).find(Boolean);
  if (!scope || scope.effects !== old || scope.record.flags & PENDING || !isFade(old, next))
    return records.forEach((record) => record?.mark(CHANGED));
  // The tiles of its layer are as they were.
  scope.effects = next;
  journalScope(scope);
  if (scope.outer) scope.outer.record.changeEnclosures();
  scope.record.tracker.activate();
}

/**
 * A copy of a node's effects, or null if it has none.
 * @example
 * setEffects(hero, { ...getEffects(hero), opacity: 0.5 });
 */
export function getEffects(node: Container): FullEffects | null {
  checkNode('getEffects', 'node', node);
  const effects = effectsOf(node);
  if (!effects) return null;
  const { shadows, opacity, blur, backdropBlur } = effects;
  const shadow = shadows.map(({ color, alpha, ...rest }) => ({
    ...rest,
    color: new Color(color).setAlpha(alpha).toHexa(),
  }));
  return { shadow, opacity, blur, backdropBlur };
}

const isFade = (old?: NodeEffects, next?: NodeEffects): boolean =>
  !!old &&
  !!next &&
  Math.max(old.opacity, next.opacity) < 1 &&
  JSON.stringify({ ...old, opacity: next.opacity }) === JSON.stringify(next);

function checkKeys(owner: string, name: string, value: object, keys: readonly string[]): void {
  if (!value || typeof value !== 'object' || Array.isArray(value))
    throw new TypeError(
      `${owner}: ${name} is ${describeValue(value)}. Give an object with some of ${keys.join(', ')}.`,
    );
  for (const key of Object.keys(value)) oneOf(owner, `a key of ${name}`, key, keys);
}

/** Undefined for effects that change nothing. */
function complete(owner: string, effects: Effects): NodeEffects | undefined {
  checkKeys(owner, 'the value', effects, KEYS);
  const { shadow, opacity = 1, blur = 0, backdropBlur = 0 } = effects;
  const isList = Array.isArray(shadow);
  const given: readonly Shadow[] = isList ? shadow : shadow === null || shadow === undefined ? [] : [shadow as Shadow];
  if (given.length > MAX_SHADOWS)
    throw new RangeError(`${owner}: there are ${given.length} shadows. Give at most ${MAX_SHADOWS}.`);
  const shadows = given.map((each, at) => completeShadow(owner, isList ? `shadow[${at}]` : 'shadow', each));
  checkNumber(owner, 'opacity', opacity, 0, 1);
  checkNumber(owner, 'blur', blur, 0, MAX_LENGTH);
  checkNumber(owner, 'backdropBlur', backdropBlur, 0, MAX_LENGTH);
  if (shadows.length === 0 && opacity === 1 && blur + backdropBlur === 0) return undefined;
  const reach = Math.max(0, ...shadows.map(reachOf)) + BLUR_REACH * blur;
  return { shadows, opacity, blur, backdropBlur, reach, drawer: DRAWER };
}

function completeShadow(owner: string, name: string, shadow: Shadow): FullShadow {
  checkKeys(owner, name, shadow, SHADOW_KEYS);
  const { x = 0, y = 0, blur = 0, spread = 0, color = 'black', inset = false } = shadow;
  const paint = toColor(owner, `${name}.color`, color);
  return {
    x: checkNumber(owner, `${name}.x`, x, -MAX_LENGTH, MAX_LENGTH),
    y: checkNumber(owner, `${name}.y`, y, -MAX_LENGTH, MAX_LENGTH),
    blur: checkNumber(owner, `${name}.blur`, blur, 0, MAX_LENGTH),
    spread: checkNumber(owner, `${name}.spread`, spread, -MAX_LENGTH, MAX_LENGTH),
    color: paint.toNumber(),
    alpha: Math.round(paint.alpha * 255) / 255,
    inset: oneOf(owner, `${name}.inset`, inset, [true, false]),
  };
}

/** An inset shadow reaches as far, though only within the ink. Each ring of a spread may be rounded out to a texel. */
const reachOf = ({ x, y, blur, spread }: FullShadow): number =>
  Math.max(Math.abs(x), Math.abs(y)) + (BLUR_REACH * blur) / 2 + 2 * Math.abs(spread);
