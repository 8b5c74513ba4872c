// Oriel with default settings, on the very trees that plain PixiJS draws. The program tracks nothing.
import { Engine } from 'oriel/core';
import { renderPreview } from 'oriel/editor-preview';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Rectangle } from 'pixi.js';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { buildMixedWorld, buildShapeNodes, buildSpriteWorlds } from './pixiScenes.js';

async function createEngine(host, options) {
  const engine = await Engine.create({ width: WIDTH, height: HEIGHT, preference: 'webgl', ...options });
  host.append(engine.canvas);
  return engine;
}

function createPanel(engine, { x, y, width, height, background }, world) {
  const viewport = new Viewport({ world });
  const panel = new ViewportContainer({ engine, viewport, width, height, clearColor: background });
  panel.position.set(x, y);
  return panel;
}

function groupOf(nodes) {
  const group = new Container();
  group.addChild(...nodes);
  return group;
}

function show(engine, world, { isIdle = false } = {}) {
  const viewport = new Viewport({ world });
  showViewport(engine, viewport);
  return {
    pan(x, y) {
      viewport.canvasTransform.tx = -x;
      viewport.canvasTransform.ty = -y;
    },
    render() {
      const { version } = engine.window;
      engine.frame();
      // Where the scene changes, the clock waits for the GPU whatever Oriel's own counters say.
      return isIdle && engine.window.version === version ? [] : [engine.renderer.gl];
    },
    stats() {
      const { targetsDrawn, drawCalls, pixelsRepainted, bytesUploaded } = engine.stats;
      return { targetsDrawn, drawCalls, pixelsRepainted, bytesUploaded };
    },
  };
}

export async function createSpriteView(host, scene) {
  const { panels } = scene;
  const engine = await createEngine(host, { clearColor: panels[0].background });
  const { worlds, edits } = buildSpriteWorlds(scene);
  const root =
    panels.length === 1 ? worlds[0] : groupOf(panels.map((panel, index) => createPanel(engine, panel, worlds[index])));
  return { ...edits, ...show(engine, root, { isIdle: scene.change === 'none' }) };
}

export async function createMixedView(host, scene) {
  const engine = await createEngine(host, { clearColor: scene.background });
  const { world, edits } = buildMixedWorld(scene);
  const root = scene.panels.reduceRight((inner, panel) => groupOf([createPanel(engine, panel, inner)]), world);
  return { ...edits, ...show(engine, root) };
}

export async function createThumbnailer(host) {
  const engine = await createEngine(host, { antialias: true }); // as every peer's thumbnails are
  const frame = new Rectangle(0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
  return async (shapes) => {
    const world = buildShapeNodes(shapes);
    const picture = renderPreview(engine, world, { size: THUMBNAIL_SIZE, frame });
    world.destroy({ children: true, context: true });
    return (await picture).data;
  };
}
