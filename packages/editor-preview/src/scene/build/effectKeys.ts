import { getEffects, setEffects, type FullEffects } from '@oriel/scene2d';
import { Color, type Container } from 'pixi.js';
import { parseSceneColor } from '../format/colors';
import type { SceneNode, SceneShadow } from '../format/schema';
import { EFFECT_KEYS } from '../format/versions';
import { colorKey, setKey } from './draftKeys';

const NONE: FullEffects = { shadow: [], opacity: 1, blur: 0, backdropBlur: 0 };

const shadowsOf = ({ shadow = [] }: SceneNode): SceneShadow[] => [shadow].flat();

export function applyEffectKeys(built: Container, node: SceneNode): void {
  if (EFFECT_KEYS.every((key) => node[key] === undefined)) return;
  const { opacity, blur, backdropBlur } = node;
  const shadow = shadowsOf(node).map((each) => ({ ...each, color: parseSceneColor(each.color ?? 'black') }));
  setEffects(built, { shadow, opacity, blur, backdropBlur });
}

/** Brings a node's keys for effects up to date. */
export function readEffectKeys(built: Container, node: SceneNode): void {
  const effects = getEffects(built) ?? NONE;
  for (const key of ['opacity', 'blur', 'backdropBlur'] as const) setKey(node, key, effects[key], NONE[key]);
  const written = shadowsOf(node);
  const shadows = effects.shadow.map(({ color, ...rest }, at) => {
    const shadow = { ...written[at] };
    for (const key of ['x', 'y', 'blur', 'spread'] as const) setKey(shadow, key, rest[key], 0);
    setKey(shadow, 'color', colorKey(new Color(color), shadow.color ?? 'black'), 'black');
    setKey(shadow, 'inset', rest.inset, false);
    return shadow;
  });
  const isList = shadows.length > 1 || Array.isArray(node.shadow);
  setKey(node, 'shadow', isList ? shadows : shadows.at(0));
}
