import { oneOf } from '../common/checks';
import { isExact } from './formats';
import type { Layout } from './Layout';

/** In the order of WebGL's constants. */
export const COMPARISONS = [
  'never',
  'less',
  'equal',
  'less-equal',
  'greater',
  'not-equal',
  'greater-equal',
  'always',
] as const;
const OPERATIONS = [
  'keep',
  'zero',
  'replace',
  'invert',
  'increment-clamp',
  'decrement-clamp',
  'increment-wrap',
  'decrement-wrap',
] as const;

export type Comparison = (typeof COMPARISONS)[number];
export type StencilOperation = (typeof OPERATIONS)[number];

export interface DepthTest {
  /** How a fragment's depth must compare with the stored one. Default: `less`. */
  compare?: Comparison;
  /** Default: true. */
  write?: boolean;
}

export interface StencilTest {
  /** How `reference` must compare with the stored value. Default: `always`. */
  compare?: Comparison;
  /** From 0 to 255. Default: 0. */
  reference?: number;
  /** What becomes of the stored value when both tests pass, this one fails, or the depth test fails. Default: `keep`. */
  pass?: StencilOperation;
  fail?: StencilOperation;
  depthFail?: StencilOperation;
  /** The bits that are compared, and those that can change. Default: 255. */
  readMask?: number;
  writeMask?: number;
}

/** What `pass.setState` takes. */
export interface PassState {
  /** The attachments that may be written. Output location N stays attachment N. Default: all. */
  outputs?: readonly string[];
  /** Default: what each mesh's own `state` says. */
  depth?: DepthTest;
  /** Default: no test. */
  stencil?: StencilTest;
}

/** A `PassState` that is checked and complete. Attachments are bits, by location. */
export interface DrawState {
  outputs: number;
  unblended: number;
  depth?: Required<DepthTest>;
  stencil?: Required<StencilTest>;
}

export const NO_STENCIL_TEST: Required<StencilTest> = {
  compare: 'always',
  reference: 0,
  pass: 'keep',
  fail: 'keep',
  depthFail: 'keep',
  readMask: 255,
  writeMask: 255,
};

/** Null where Pixi's own state is right as it is. */
export function toDrawState(owner: string, layout: Layout | null, given: PassState): DrawState | null {
  const names = layout?.colors.map(({ name }) => name) ?? ['color'];
  const state: DrawState = { outputs: given.outputs ? 0 : 255, unblended: 0 };
  layout?.colors.forEach(({ format }, location) => {
    if (format.endsWith('float') && isExact(format)) state.unblended |= 1 << location;
  });
  for (const name of given.outputs ?? []) state.outputs |= 1 << names.indexOf(oneOf(owner, 'an output', name, names));

  for (const buffer of ['depth', 'stencil'] as const) {
    if (given[buffer] && !layout?.[buffer]) {
      throw new Error(`${owner} has no ${buffer} buffer to test. Create it with ${buffer}: true.`);
    }
  }
  if (given.depth) {
    const { compare = 'less', write = true } = given.depth;
    state.depth = { compare: oneOf(owner, 'depth.compare', compare, COMPARISONS), write };
  }
  if (given.stencil) {
    const stencil = (state.stencil = { ...NO_STENCIL_TEST });
    for (const [key, value] of Object.entries(given.stencil)) {
      if (value === undefined) continue;
      const field = oneOf(owner, 'a stencil option', key, Object.keys(stencil)) as keyof StencilTest;
      if (typeof stencil[field] === 'string') {
        oneOf(owner, `stencil.${field}`, value, field === 'compare' ? COMPARISONS : OPERATIONS);
      } else if (value !== (value & 255)) {
        throw new RangeError(`${owner}: stencil.${field} is ${value}. Give a whole number from 0 to 255.`);
      }
      Object.assign(stencil, { [field]: value });
    }
  }
  return given.outputs || state.unblended || state.depth || state.stencil ? state : null;
}
