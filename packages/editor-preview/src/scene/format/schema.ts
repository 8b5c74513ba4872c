import * as z from 'zod/mini';
import {
  between,
  color,
  filePath,
  fill,
  fraction,
  length,
  meta,
  number,
  optional,
  paint,
  pixels,
  point,
  positive,
} from './values';

/** The newest version of the format that this release reads. */
export const SCENE_VERSION = 3;

const position = { x: z.optional(number), y: z.optional(number) };

/** As far as `setEffects` goes. */
const reach = between(0, 100_000);
const offset = between(-100_000, 100_000);

const shadow = z.strictObject({
  x: z.optional(offset),
  y: z.optional(offset),
  blur: z.optional(reach),
  spread: z.optional(offset),
  color: optional(color, 'Default: black.'),
  inset: z.optional(z.boolean()),
});

const effects = {
  shadow: optional(
    z.union([shadow, z.array(shadow).check(z.maxLength(16))]),
    "As CSS's box-shadow. It needs version 3.",
  ),
  opacity: optional(fraction, 'Fades the node and all below it as one picture. It needs version 3.'),
  blur: optional(reach, "As CSS's blur(). It needs version 3."),
  backdropBlur: optional(reach, 'Blurs what is behind the node. It needs version 3.'),
};

const common = {
  name: optional(z.string(), 'The label of the Pixi node. It need not be unique.'),
  ...position,
  rotation: optional(number, 'In degrees, clockwise.'),
  scaleX: z.optional(number),
  scaleY: z.optional(number),
  pivotX: optional(number, 'With pivotY, the point of the node that is put at x, y and that it turns about.'),
  pivotY: z.optional(number),
  alpha: z.optional(fraction),
  visible: z.optional(z.boolean()),
  ...effects,
  meta,
};

const anchor = {
  anchorX: optional(number, 'With anchorY, the origin, in fractions of the size: 0.5 is the middle.'),
  anchorY: z.optional(number),
};

const outline = {
  stroke: z.optional(paint),
  strokeWidth: optional(length, 'Centred on the outline. Default: 1.'),
  strokeCap: z.optional(z.enum(['butt', 'round', 'square'])),
  strokeJoin: z.optional(z.enum(['miter', 'round', 'bevel'])),
  strokeDash: optional(z.array(length), 'The lengths of a dash, a gap and so on, as in SVG. It needs version 3.'),
  strokeDashOffset: optional(number, 'How far into that pattern the stroke starts. It needs version 3.'),
};

const painted = { ...common, fill: z.optional(fill), ...outline };
const size = { width: length, height: length };
const points = (least: number): z.ZodMiniArray<typeof point> => z.array(point).check(z.minLength(least));

const fillRule = optional(z.enum(['nonzero', 'evenodd']), 'As in SVG. It needs version 2. Default: "nonzero".');

const rect = { type: z.literal('rect'), ...size, radius: optional(length, 'Of the corners.') };
const circle = { type: z.literal('circle'), radius: length };
const ellipse = { type: z.literal('ellipse'), radiusX: length, radiusY: length };
const polygon = { type: z.literal('polygon'), points: points(3), fillRule };
const path = {
  type: z.literal('path'),
  d: z.string().check(z.regex(/^\s*[Mm][\sMmLlHhVvCcSsQqTtAaZz\deE+,.-]*$/, 'SVG path data, such as "M0 0 L10 5"')),
  fillRule,
};

const clip = z.discriminatedUnion('type', [
  z.strictObject({ ...rect, ...position }),
  z.strictObject({ ...circle, ...position }),
  z.strictObject({ ...ellipse, ...position }),
  z.strictObject({ ...polygon, ...position }),
  z.strictObject({ ...path, ...position }),
]);

const shapes = [
  z.strictObject({ ...rect, ...painted }),
  z.strictObject({ ...circle, ...painted }),
  z.strictObject({ ...ellipse, ...painted }),
  z.strictObject({ ...polygon, ...painted }),
  z.strictObject({ ...path, ...painted }),
  z.strictObject({ type: z.literal('line'), points: points(2), ...common, ...outline }),
] as const;

const sprite = z.strictObject({
  type: z.literal('sprite'),
  image: filePath,
  frame: optional(
    z.strictObject({ x: pixels(0), y: pixels(0), width: pixels(1), height: pixels(1) }),
    'The part of the image to show, in pixels.',
  ),
  width: optional(length, 'Default: that of the image, or in proportion to the height.'),
  height: z.optional(length),
  ...anchor,
  tint: z.optional(color),
  smooth: optional(z.boolean(), 'False keeps the edges of pixel art hard.'),
  ...common,
});

const text = z.strictObject({
  type: z.literal('text'),
  text: z.string(),
  fontFamily: optional(z.string(), 'One of "fonts", or installed families with commas. Default: "sans-serif".'),
  fontSize: optional(between(1, 2048), 'Default: 16.'),
  bold: z.optional(z.boolean()),
  italic: z.optional(z.boolean()),
  fill: optional(paint, 'Default: black.'),
  align: z.optional(z.enum(['left', 'center', 'right'])),
  wrapWidth: z.optional(positive),
  lineHeight: z.optional(positive),
  letterSpacing: z.optional(number),
  ...anchor,
  ...common,
});

const instance = z.strictObject({ type: z.literal('instance'), scene: filePath, ...common });

const group = z.strictObject({
  type: z.literal('group'),
  clip: optional(clip, 'The children show only inside this shape.'),
  ...common,
});

const viewport = z.strictObject({
  type: z.literal('viewport'),
  ...size,
  background: optional(paint, 'Default: transparent.'),
  scrollX: optional(number, 'With scrollY, the point of the content that is at the top left.'),
  scrollY: z.optional(number),
  zoom: z.optional(positive),
  ...common,
});

export type SceneShadow = z.infer<typeof shadow>;
/** The shape that a group's children are clipped to. */
export type SceneClip = z.infer<typeof clip>;
/** A scene node that draws a rectangle, a circle, an ellipse, a polygon, a path or a line. */
export type ShapeNode = z.infer<(typeof shapes)[number]>;
/** A scene node that shows an image file, or a part of one. */
export type SpriteNode = z.infer<typeof sprite>;
/** A scene node that shows text. */
export type TextNode = z.infer<typeof text>;
/** A scene node that shows the scene of another file. */
export type InstanceNode = z.infer<typeof instance>;
/** A scene node that holds other nodes, and may clip them to a shape. */
export interface GroupNode extends z.infer<typeof group> {
  children?: SceneNode[];
}
/** A scene node that shows its children in a viewport, with its own size, scroll position and zoom. */
export interface ViewportNode extends z.infer<typeof viewport> {
  children?: SceneNode[];
}
/** Any node of a scene document. Its `type` says which kind it is. */
export type SceneNode = GroupNode | ShapeNode | SpriteNode | TextNode | ViewportNode | InstanceNode;

const children = z.optional(z.array(z.lazy(() => node)));

const node: z.ZodMiniType<SceneNode> = z
  .discriminatedUnion('type', [
    z.extend(group, { children }),
    ...shapes,
    sprite,
    text,
    z.extend(viewport, { children }),
    instance,
  ])
  .check(z.meta({ id: 'node' }));

export const documentSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal([1, 2, SCENE_VERSION]),
  fonts: optional(
    z.array(z.strictObject({ family: z.string(), file: filePath })),
    'Font files, each with the name that the text nodes of this file give as fontFamily.',
  ),
  meta,
  root: node,
});

/** The content of a scene file: plain data, as in the file, with no defaults filled in. */
export type SceneDocument = z.infer<typeof documentSchema>;
