// Oriel with default settings, on the very trees that plain PixiJS draws. The program tracks nothing.
// Variants, for thumbnails:  nodes   a Graphics for each shape, as plain PixiJS has
//                            merged  one Graphics for all shapes, as tuned PixiJS has
import { Engine } from 'oriel/core';
import { PreviewService } from 'oriel/editor-preview';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Graphics, Rectangle } from 'pixi.js';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { buildMixedWorld, buildShapeNodes, buildSpriteWorlds, drawShapes } from './pixiScenes.js';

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

export async function createThumbnailer(host, variant) {
  const engine = await createEngine(host, { antialias: true }); // as every peer's thumbnails are
  const frame = new Rectangle(0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
  // It gives no key, so nothing comes from the cache.
  const generator = {
    name: 'shapes',
    handles: Array.isArray,
    generate(shapes) {
      const world = variant === 'merged' ? groupOf([drawShapes(new Graphics(), shapes)]) : buildShapeNodes(shapes);
      return { world, dispose: () => world.destroy({ children: true, context: true }) };
    },
  };
  const previews = new PreviewService(engine, { generators: [generator] });
  return async (shapes) => (await previews.pixels(shapes, { size: THUMBNAIL_SIZE, frame })).data;
}
