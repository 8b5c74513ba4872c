import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SCENE = JSON.stringify({ version: 1, root: { type: 'circle', radius: 4, fill: 'red' } });

async function interrupt(SIGNAL, MOMENT) {
  const folder = mkdtempSync(join(tmpdir(), 'oriel interrupt '));
  for (const name of ['a', 'b']) writeFileSync(join(folder, `${name}.scene.json`), SCENE);
  const child = spawn(process.execPath, ['tests/command/signalAt.js', folder, '--out', folder], {
    env: { ...process.env, SIGNAL, MOMENT },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const [, signal] = await once(child, 'exit');
  return { signal, written: readdirSync(folder).filter((name) => !name.endsWith('.scene.json')) };
}

test('Ctrl+C stops the command in the middle of a drawing', async () => {
  expect(await interrupt('SIGINT', 'drawing')).toEqual({ signal: 'SIGINT', written: [] });
});

test.each(['SIGINT', 'SIGTERM'])('%s waits for the file that is being written, and for no other', async (signal) => {
  expect(await interrupt(signal, 'writing')).toEqual({ signal, written: ['a.png'] });
});
