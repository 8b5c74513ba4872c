// Oriel with smooth edges and otherwise default settings. The program tracks nothing.
import { Engine } from 'oriel/core';
import { loadCurves, showViewport, Viewport } from 'oriel/scene2d';
import { HEIGHT, WIDTH } from '../../workloads/definitions.js';
import { buildTree } from './pixiTree.js';

export const createBoardView = (host, board, settings) => showInOriel(host, () => buildTree(board), settings);

/** @param build Gives the tree, and the functions that edit it. */
export async function showInOriel(host, build, settings) {
  const options = { width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: true, clearColor: 'white' };
  const [engine] = await Promise.all([Engine.create({ ...options, ...settings }), loadCurves()]);
  host.append(engine.canvas);
  const { world, edits } = build();
  const viewport = new Viewport({ world });
  showViewport(engine, viewport);
  return {
    ...edits,
    context: engine.renderer.gl,
    moveCamera: (x, y, zoom) => viewport.canvasTransform.set(zoom, 0, 0, zoom, x, y),
    render: () => engine.frame(),
    catchUp() {
      const { version } = engine.window;
      engine.frame();
      return engine.window.version !== version;
    },
    softAreas: () => engine.window.lastDraw.soft,
    takeCounters() {
      const { drawCalls, bytesUploaded, textureBytes } = engine.stats;
      return { drawCalls, bytesUploaded, textureBytes };
    },
  };
}
