import type { SceneNode } from 'oriel/editor-preview';

export interface Field {
  /** The keys that lead to its value within a node. */
  keys: (string | number)[];
  type: 'number' | 'text' | 'lines' | 'color' | 'checkbox';
  /** What the scene format takes a missing value to be. */
  fallback?: number | boolean | string;
  /** What an arrow key adds to a number. Default: 1. */
  step?: number;
}

export type Row = [label: string, ...fields: Field[]];

const field = (type: Field['type'], key: string, fallback?: Field['fallback']): Field => ({
  type,
  keys: [key],
  fallback,
});
const number = (key: string, fallback?: number): Field => field('number', key, fallback);
const factor = (key: string): Field => ({ ...number(key, 1), step: 0.1 });
const size: Row = ['Size', number('width'), number('height')];
const stroke: Row[] = [
  ['Stroke', field('color', 'stroke')],
  ['Thickness', number('strokeWidth', 1)],
];

const COMMON: Row[] = [
  ['Name', field('text', 'name')],
  ['Position', number('x', 0), number('y', 0)],
  ['Scale', factor('scaleX'), factor('scaleY')],
  ['Rotation', number('rotation', 0)],
  ['Opacity', factor('alpha')],
  ['Visible', field('checkbox', 'visible', true)],
];

const BY_TYPE: Record<SceneNode['type'], Row[]> = {
  group: [],
  instance: [['Scene', field('text', 'scene')]],
  rect: [size, ['Corners', number('radius', 0)]],
  circle: [['Radius', number('radius')]],
  ellipse: [['Radii', number('radiusX'), number('radiusY')]],
  polygon: [],
  path: [['Path', field('lines', 'd')]],
  line: stroke,
  sprite: [['Image', field('text', 'image')], size, ['Tint', field('color', 'tint', '#ffffff')]],
  text: [
    ['Text', field('lines', 'text', '')],
    ['Font size', number('fontSize', 16)],
    ['Bold', field('checkbox', 'bold', false)],
    ['Fill', field('color', 'fill', '#000000')],
  ],
  viewport: [
    size,
    ['Scroll', number('scrollX', 0), number('scrollY', 0)],
    ['Zoom', factor('zoom')],
    ['Background', field('color', 'background')],
  ],
};

/** What the inspector offers for a node. */
export function rowsFor(node: SceneNode): Row[] {
  const rows = [...COMMON, ...BY_TYPE[node.type]];
  if (!['rect', 'circle', 'ellipse', 'polygon', 'path'].includes(node.type)) return rows;
  const gradient = 'fill' in node && typeof node.fill === 'object' ? node.fill : null;
  const fills = gradient?.stops.map((_, at): Row => [
    `Fill ${at + 1}`,
    { type: 'color', keys: ['fill', 'stops', at, 'color'] },
  ]);
  return [...rows, ...(fills ?? [['Fill', field('color', 'fill')]]), ...stroke];
}

type Holder = Record<string | number, unknown>;

const holderOf = (node: SceneNode, { keys }: Field): Holder =>
  keys.slice(0, -1).reduce((holder, key) => holder[key] as Holder, node as unknown as Holder);

export const readField = (node: SceneNode, of: Field): unknown => holderOf(node, of)[of.keys.at(-1)!] ?? of.fallback;

/** Undefined leaves the key out of the file. */
export function writeField(node: SceneNode, of: Field, value: unknown): void {
  if (value === undefined) delete holderOf(node, of)[of.keys.at(-1)!];
  else holderOf(node, of)[of.keys.at(-1)!] = value;
}
