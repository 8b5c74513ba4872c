// PixiJS as its tutorials have it. The world is the root, so a change of camera is only a change of uniforms.
import { createRenderer } from '../pixi-plain.js';
import { buildTree } from './pixiTree.js';

const bytesOf = (data) => data?.byteLength ?? (data?.width ? data.width * data.height * 4 : 0);

/** Counts as `engine.stats` does. Returns what gives the counts since it was last called. */
function countWork(gl) {
  let counts = { drawCalls: 0, bytesUploaded: 0 };
  const count = (name, key, amountOf) => {
    const method = gl[name];
    gl[name] = (...parameters) => {
      counts[key] += amountOf(parameters);
      method.apply(gl, parameters);
    };
  };
  for (const name of ['drawArrays', 'drawElements']) count(name, 'drawCalls', () => 1);
  for (const name of ['bufferData', 'texImage2D', 'texSubImage2D']) {
    count(name, 'bytesUploaded', (parameters) => bytesOf(parameters.find(bytesOf)));
  }
  count('bufferSubData', 'bytesUploaded', ([, , data, , length]) => (length || data.length) * data.BYTES_PER_ELEMENT);
  return () => {
    const taken = counts;
    counts = { drawCalls: 0, bytesUploaded: 0 };
    return taken;
  };
}

export async function createBoardView(host, board) {
  const renderer = await createRenderer(host, { antialias: true, background: 'white' });
  const { world, edits } = buildTree(board);
  const takeCounts = countWork(renderer.gl);
  return {
    ...edits,
    context: renderer.gl,
    moveCamera: (x, y, zoom) => world.updateTransform({ x, y, scaleX: zoom, scaleY: zoom }),
    render: () => renderer.render(world),
    takeCounters() {
      const sources = renderer.texture.managedTextures.filter(Boolean);
      const textureBytes = sources.reduce((sum, source) => sum + source.pixelWidth * source.pixelHeight * 4, 0);
      return { ...takeCounts(), textureBytes };
    },
  };
}
