import type { SceneNode } from 'oriel/editor-preview';

export interface Field {
  /** The keys that lead to its value within a node. */
  keys: (string | number)[];
  type: 'number' | 'numbers' | 'text' | 'lines' | 'color' | 'checkbox';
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
  ['Dashes', field('numbers', 'strokeDash'), number('strokeDashOffset', 0)],
];

const COMMON: Row[] = [
  ['Name', field('text', 'name')],
  ['Position', number('x', 0), number('y', 0)],
  ['Scale', factor('scaleX'), factor('scaleY')],
  ['Rotation', number('rotation', 0)],
  ['Alpha', factor('alpha')],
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
export const rowsFor = (node: SceneNode): Row[] => [...contentRowsFor(node), ...effectRowsFor(node)];

function effectRowsFor({ shadow }: SceneNode): Row[] {
  const places = Array.isArray(shadow) ? shadow.map((_, at) => ['shadow', at]) : [['shadow']];
  const shadows = places.flatMap((place, at): Row[] => {
    const inShadow = (plain: Field): Field => ({ ...plain, keys: [...place, ...plain.keys] });
    return [
      [places.length > 1 ? `Shadow ${at + 1}` : 'Shadow', inShadow(field('color', 'color'))],
      ['Offset', inShadow(number('x')), inShadow(number('y'))],
      ['Blur, spread', inShadow(number('blur')), inShadow(number('spread'))],
      ['Inset', inShadow(field('checkbox', 'inset', false))],
    ];
  });
  return [
    ['Opacity', factor('opacity')],
    ['Blur', number('blur', 0)],
    ['Frosting', number('backdropBlur', 0)],
    ...shadows,
  ];
}

function contentRowsFor(node: SceneNode): Row[] {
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

export const readField = (node: SceneNode, { keys, fallback }: Field): unknown =>
  keys.reduce<unknown>((holder, key) => (holder as Holder | undefined)?.[key], node) ?? fallback;

/** Undefined leaves the key out of the file. A shadow comes with its first key, and goes with its last. */
export function writeField(node: SceneNode, { keys }: Field, value: unknown): void {
  const holder = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as Holder, node as unknown as Holder);
  if (value === undefined || (value === false && keys[0] === 'shadow')) delete holder[keys.at(-1)!];
  else holder[keys.at(-1)!] = value;
  if (node.shadow && Object.keys(node.shadow).length === 0) delete node.shadow;
}
