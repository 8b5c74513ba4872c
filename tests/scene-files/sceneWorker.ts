import { Engine } from 'oriel/core';
import { buildScene, renderPreview } from 'oriel/editor-preview';

async function draw({ loaded, preference }) {
  const engine = await Engine.create({ width: 1, height: 1, preference });
  const scene = await buildScene(loaded, { engine });
  return { backend: engine.renderer.name, pixels: await renderPreview(engine, scene.root, { size: 160 }) };
}

addEventListener('message', async ({ data }) => postMessage(await draw(data).catch((error) => error.stack)));
