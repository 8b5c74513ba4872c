import { Engine } from 'oriel/core';
import { LitSprite, LitViewport, PointLight } from 'oriel/lighting';
import { showViewport } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { createForward } from './lighting/forward.js';
import { AMBIENT, createScene, SIZE } from './lighting/scene.js';

export const title = 'Lighting 2,000 normal-mapped sprites with 500 small lights, at 1280×720';

export const targets = [
  { of: 'forward: whole redraw', over: 'whole redraw', atLeast: 5 },
  { of: 'whole redraw', over: 'one light moves', atLeast: 20 },
  { of: 'whole redraw, 5,000 lights', over: 'whole redraw', atMost: 10 },
];

export async function run({ host, time, timeOnce, check, checkPicture }) {
  const scene = createScene(2000, 5000);
  const { texture, normalMap } = scene;
  const engine = await Engine.create({ ...SIZE, scale: 1 });
  host.append(engine.canvas);
  const world = new Container({
    children: scene.sprites.map((place) => new LitSprite({ texture, normalMap, ...place })),
  });
  const addLights = (from, to) => scene.lights.slice(from, to).map((light) => world.addChild(new PointLight(light)));
  const [moving] = addLights(0, 500);
  const viewport = new LitViewport({ world, ambient: AMBIENT });
  showViewport(engine, viewport);
  const frame = () => {
    engine.frame();
    return [engine.renderer.gl];
  };
  // A view that pans makes every stage draw all of its picture.
  const redraw = () => {
    viewport.canvasTransform.tx = 1 - viewport.canvasTransform.tx;
    return frame();
  };

  await time('whole redraw', redraw);
  check(
    'every stage was drawn whole',
    ['gbuffer', 'light', 'picture'].every((name) => viewport.stagesOf()[name].lastDraw.whole),
  );
  if (viewport.canvasTransform.tx !== 0) redraw();
  const { version } = viewport.gbuffer;
  await time('one light moves', (count) => {
    moving.position.set(600 + (count % 20) * 3, 350 + (count % 2) * 3);
    return frame();
  });
  Object.assign(scene.lights[0], { x: moving.x, y: moving.y });
  frame();
  await time('100 still frames', () => {
    for (let count = 0; count < 100; count++) engine.frame();
  });
  check(
    'neither drew the G-buffer, and a still frame drew nothing',
    viewport.gbuffer.version === version && !engine.stats.drawCalls,
  );
  const picture = await engine.window.read();

  addLights(500, 5000);
  await time('whole redraw, 5,000 lights', redraw);
  engine.destroy();

  const forward = await createForward({ ...scene, lights: scene.lights.slice(0, 500) });
  // Its frames take seconds, so there is one to warm up and one to time.
  await timeOnce('forward: first frame', forward.draw);
  await timeOnce('forward: whole redraw', forward.draw);
  checkPicture('the patched picture is that of the forward shader', picture, forward.read());
  forward.destroy();
}
