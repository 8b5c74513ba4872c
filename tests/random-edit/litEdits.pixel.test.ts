import { Material, ShaderMaterial } from 'oriel/lighting';
import { expect, onTestFinished, test } from 'vitest';
import { testEngine } from '../support/engine';
import { KINDS } from './kinds';
import { LIT_KINDS } from './litKinds';
import { LitScene } from './LitScene';
import { withOddEdits } from './oddEdits';
import { createRandom } from './random';
import { removalScript } from './removals';
import { createTally, runEdits } from './runEdits';

const shaded = (engine, color) =>
  ShaderMaterial.create(engine, {
    source: {
      glsl: `vec3 shade(Surface s) { return ${color}; }`,
      wgsl: `fn shade(s: Surface) -> vec3f { return ${color}; }`,
    },
    uniforms: { level: { type: 'f32', value: 0.5 } },
  });

/** One long script. A lit scene brings its own nodes, and each other kind costs a shader to compile. */
function createScript(seed) {
  const random = createRandom(seed);
  const seeds = (length) => Array.from({ length }, () => random.int(0, 2 ** 30));
  const frames = Array.from({ length: 50 }, () => seeds(random.int(1, 4)));
  const script = withOddEdits({ nodes: seeds(6), frames }, random);
  const removals = removalScript(Object.keys(LIT_KINDS)).frames;
  return { ...script, frames: [...removals, ...script.frames], hasSpaces: true, hasLowThresholds: true };
}

test('after random edits a lit picture equals that of a fresh scene, then rests', async () => {
  Object.assign(KINDS, LIT_KINDS);
  onTestFinished(() => Object.keys(LIT_KINDS).forEach((name) => delete KINDS[name]));
  const engine = await testEngine();
  const materials = [
    new Material({ roughness: 0.4 }),
    new Material({ unlit: true }),
    await shaded(engine, 's.color * floor(s.diffuse * 3.0) * uniforms.level'),
    await shaded(engine, 's.lit + vec3(fract(s.position / 8.0), uniforms.level) * 0.5'),
  ];
  const tally = createTally();
  await runEdits(engine, createScript(1), tally, () => new LitScene(engine, materials));
  expect(tally.edits).toBeGreaterThan(80);
  expect(tally.comparisons).toBeGreaterThan(100);
  expect(tally.patches).toBeGreaterThan(tally.edits / 8);
});
