import { Container, Graphics, Rectangle, VERSION } from 'pixi.js';
import { findMissingNotice } from '../pixi/changeNotices';
import { TESTED_VERSIONS } from '../pixi/checkPixi';
import type { Engine } from './Engine';

/** Tries what Oriel leans on in a version of Pixi that it was not tested with. Rejects with what went wrong. */
export async function selfTest(engine: Engine): Promise<void> {
  let problem: string | undefined;
  let cause: unknown;
  try {
    problem = findMissingNotice() ?? (await findWrongDrawing(engine));
  } catch (error) {
    // That says nothing about Pixi.
    if (engine.destroyed || engine.isContextLost) return;
    problem = `a trial threw "${(error as Error)?.message}"`;
    cause = error;
  }
  if (!problem) return;
  const remedy = `Install pixi.js@${TESTED_VERSIONS.at(-1)}, or a later Oriel.`;
  throw new Error(`Oriel doesn't work with pixi.js ${VERSION}: ${problem}. ${remedy}`, { cause });
}

/** Draws a red row, makes it green, and repaints only its first pixel. */
async function findWrongDrawing(engine: Engine): Promise<string | undefined> {
  const row = new Graphics().rect(0, 0, 64, 1).fill('white');
  const root = new Container({ children: [row] });
  const target = engine.createRenderTarget({
    label: 'self-test',
    width: 64,
    height: 64,
    scale: 1,
    antialias: false,
    clearColor: 'blue',
    passive: true,
    draw: (_, pass) => pass.render(root),
  });
  const fail = (error: Error): void => void (thrown ??= error);
  let thrown: Error | undefined;
  engine.on('error', fail);
  try {
    for (const tint of ['red', 'lime']) {
      row.tint = tint;
      target.invalidate([new Rectangle(0, 0, 1, 1)]);
      target.ensureDrawn();
    }
    if (thrown) throw thrown;
    const { data } = await target.read();
    const [first, last, below] = [0, 63, 64].map((at) =>
      data
        .subarray(at * 4, at * 4 + 3)
        .map(isBright)
        .join(''),
    );
    if (first !== '010' || below !== '001') return 'a drawing has the wrong colours';
    return engine.backend.canPatch && last !== '100' ? 'a patch is not kept to its area' : undefined;
  } finally {
    engine.off('error', fail);
    target.destroy();
    root.destroy({ children: true });
    // The program's first target is still "target 1".
    engine.targetsCreated--;
  }
}

/** Browsers that resist fingerprinting add noise to what is read. */
const isBright = (byte: number): number => byte >> 7;
