import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { expect, test } from 'vitest';
import { startVitest } from 'vitest/node';
import { pixelProject, shared } from '../../vitest.config.js';

test('a known difference excuses only the failure that it states, and only in a test that goes on', async () => {
  const project = { ...pixelProject('webgl').test, include: ['tests/browsers/excuses.fixture.ts'] };
  const config = mergeConfig(shared, { cacheDir: 'node_modules/.vite/excuses', test: project });
  const options = { root: join(import.meta.dirname, '../..'), config: false, watch: false, reporters: [{}] };
  const { exitCode } = process;
  const vitest = await startVitest('test', [], options, config);
  // Vitest sets it for the tests that failed on purpose.
  process.exitCode = exitCode;

  const tests = vitest.state.getTestModules().flatMap((module) => [...module.children.allTests()]);
  const endings = tests.map((each) => {
    const { state, note } = each.result();
    return `${state}${note ? ` (${note})` : ''}: ${each.name.split(': ')[1]}`;
  });
  expect(endings).toEqual(tests.map(({ name }) => name));
  expect(tests).toHaveLength(24);
});
