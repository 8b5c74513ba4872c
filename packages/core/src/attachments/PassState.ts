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

/** How a depth or stencil test compares the incoming value with the stored value. */
export type Comparison = (typeof COMPARISONS)[number];
/** What a stencil test does to the stored value. */
export type StencilOperation = (typeof OPERATIONS)[number];

/** The depth test of a `PassState`. */
export interface DepthTest {
  /** How a fragment's depth must compare with the stored depth for the fragment to be drawn. Default: `less`. */
  compare?: Comparison;
  /** Whether a fragment that passes writes its depth to the buffer. Default: true. */
  write?: boolean;
}

/** The stencil test of a `PassState`. */
export interface StencilTest {
  /** How `reference` must compare with the stored value for a fragment to be drawn. Default: `always`. */
  compare?: Comparison;
  /** The value that is compared with the stored value, and that `replace` writes. From 0 to 255. Default: 0. */
  reference?: number;
  /** What happens to the stored value when both the stencil test and the depth test pass. Default: `keep`. */
  pass?: StencilOperation;
  /** What happens to the stored value when the stencil test fails. Default: `keep`. */
  fail?: StencilOperation;
  /** What happens to the stored value when the stencil test passes but the depth test fails. Default: `keep`. */
  depthFail?: StencilOperation;
  /** The bits that are compared. Default: 255. */
  readMask?: number;
  /** The bits of the stored value that may be changed. Default: 255. */
  writeMask?: number;
}

/** The attachments that a pass writes to and the tests that it applies, as given to `pass.setState`. */
export interface PassState {
  /**
   * The names of the attachments that may be written. Leaving one out doesn't renumber the others: the shader's output
   * location N still goes to attachment N. Default: all attachments.
   */
  outputs?: readonly string[];
  /** The depth test. The target needs `depth: true`. Default: what each mesh's own `state` says. */
  depth?: DepthTest;
  /** The stencil test. The target needs `stencil: true`. Default: no test. */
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
