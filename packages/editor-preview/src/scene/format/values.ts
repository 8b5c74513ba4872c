import * as z from 'zod/mini';
import { isColor, isNone } from './colors';

const MAX_NUMBER = 1e9;

export const between = (min: number, max: number): z.ZodMiniNumber<number> => z.number().check(z.gte(min), z.lte(max));

/** An optional key, with the words that an editor shows for it. */
export const optional = <Type extends z.ZodMiniType>(type: Type, description: string): z.ZodMiniOptional<Type> =>
  z.optional(type).check(z.describe(description));

export const number = between(-MAX_NUMBER, MAX_NUMBER);
export const length = between(0, MAX_NUMBER);
export const positive = z.number().check(z.gt(0), z.lte(MAX_NUMBER));
export const pixels = (least: number): z.ZodMiniNumberFormat => z.int().check(z.gte(least), z.lte(MAX_NUMBER));
export const fraction = between(0, 1);
export const point = z.tuple([number, number]);
export const meta = optional(z.record(z.string(), z.unknown()), 'Your own data. It is kept and never read.');

export const color = z.string().check(z.refine(isColor, 'a colour such as "#ff8000", "#ff800080" or "orange"'));
export const paint = z
  .string()
  .check(z.refine((text) => isNone(text) || isColor(text), 'a colour such as "#ff8000" or "orange", or "none"'));

export const filePath = z
  .string()
  .check(z.regex(/^(?![/\\]|[A-Za-z][A-Za-z\d+.-]*:)./, 'a path relative to this file, such as "art/hero.png"'));

const stops = z.array(z.strictObject({ offset: fraction, color })).check(z.minLength(2));

const gradient = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('linear'),
    from: optional(point, 'Where it starts, in fractions of the shape. Default: [0, 0].'),
    to: optional(point, 'Where it ends, in fractions of the shape. Default: [0, 1].'),
    stops,
  }),
  z.strictObject({ type: z.literal('radial'), stops }),
]);

export const fill = z.union([paint, gradient]);

/** A linear or radial gradient, for the `fill` of a shape in a scene document. */
export type SceneGradient = z.infer<typeof gradient>;
