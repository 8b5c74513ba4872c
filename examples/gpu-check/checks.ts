import type { Engine, Mismatch } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import type { Scene } from './scenes';

const EDITS = 6;

/** Shows a viewport while `run` does, and then destroys its world. */
export async function whileShown<T>(engine: Engine, viewport: Viewport, run: () => Promise<T>): Promise<T> {
  showViewport(engine, viewport);
  try {
    await engine.nextFrame();
    return await run();
  } finally {
    showViewport(engine, new Viewport());
    viewport.world.destroy({ children: true, context: true });
  }
}

/** Moves a few of a scene's nodes in the checking mode, which compares each frame with a whole drawing. */
export async function checkScene(engine: Engine, create: Scene): Promise<{ patches: string; problems: string[] }> {
  const problems = new Set<string>();
  const onMismatch = ({ message }: Mismatch): void => void problems.add(message);
  const onError = ({ message }: Error): void => void problems.add(message);
  engine.on('mismatch', onMismatch).on('error', onError);
  const viewport = create(engine);
  let patches = 0;
  await whileShown(engine, viewport, async () => {
    const { children } = viewport.world;
    const { data } = await engine.window.read();
    // Two blank pictures would be equal too.
    if (data.every((value, at) => value === data[at % 4])) problems.add('Nothing was drawn.');
    engine.checking = true;
    for (let edit = 1; edit <= EDITS; edit++) {
      children[children.length - edit].x += 7.3;
      await engine.nextFrame();
      if (!engine.window.lastDraw!.whole) patches++;
      await engine.checked();
    }
  }).catch(onError);
  engine.checking = false;
  engine.off('mismatch', onMismatch).off('error', onError);
  return { patches: `${patches} of ${EDITS} frames patched`, problems: [...problems] };
}
