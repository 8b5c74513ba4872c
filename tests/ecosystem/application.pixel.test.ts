import { adoptApplication, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Application, Container, CullerPlugin, extensions, ExtensionType } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { painted } from '../input/stage';
import { backend } from '../support/engine';
import { BLACK, BLUE, box, pixelAt, readCanvas, readPixel, RED } from '../support/pixels';

async function startApplication(options = {}, ...plugins) {
  extensions.add(...plugins);
  const app = new Application();
  await app.init({ preference: backend, width: 64, height: 64, autoStart: false, ...options });
  expect(app.renderer.name).toBe(backend);
  onTestFinished(() => {
    app.destroy(true, true);
    extensions.remove(...plugins);
  });
  return app;
}

test('an adopted application follows resizeTo', async () => {
  const holder = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => holder.remove());
  holder.style.cssText = 'width:40px;height:30px';
  const app = await startApplication({ resizeTo: holder });
  const engine = await adoptApplication(app);
  app.stage.addChild(box('red', 60, 40));
  app.render();
  expect(engine.window.size).toEqual({ width: 40, height: 30 });

  holder.style.cssText = 'width:80px;height:50px';
  dispatchEvent(new Event('resize'));
  await engine.nextFrame();
  expect([engine.window.size, app.canvas.width]).toEqual([{ width: 80, height: 50 }, 80]);
  expect(await readPixel(engine.window, 70, 45)).toEqual(RED);

  holder.style.width = '90px';
  engine.once('update', () => app.resize());
  app.render();
  expect(engine.window.size.width).toBe(90);
});

test('CullerPlugin still culls, from the ticker, and a culled scene at rest draws nothing', async () => {
  const app = await startApplication({ culler: { updateTransform: true } }, CullerPlugin);
  const engine = await adoptApplication(app);
  const viewport = new Viewport({ world: new Container({ children: [box('red')] }) });
  const panel = app.stage.addChild(
    new ViewportContainer({ engine, viewport, width: 16, height: 16, x: 100, cullable: true }),
  );
  app.ticker.update(performance.now() + 20);
  expect([panel.culled, engine.frameNumber]).toEqual([true, 1]);

  panel.x = 8;
  app.render();
  expect([panel.culled, await readPixel(engine.window, 10, 2)]).toEqual([false, RED]);
  app.render();
  expect(engine.stats.drawCalls).toBe(0);

  panel.x = -50;
  app.render();
  expect([panel.culled, await readPixel(engine.window, 10, 2)]).toEqual([true, BLACK]);
});

test('a read straight after two renders has the second', async () => {
  const app = await startApplication();
  const engine = await adoptApplication(app);
  const square = app.stage.addChild(box('white'));
  for (let red = 2; red < 60; red += 2) {
    for (const each of [red - 1, red]) {
      square.tint = each << 16;
      app.render();
    }
    expect(await readPixel(engine.window, 2, 2)).toEqual([red, 0, 0, 255]);
  }
});

test('a plug-in that wraps render runs around each frame, and also after the engine is gone', async () => {
  const calls = [];
  const tinter = {
    extension: { type: ExtensionType.Application, name: 'tinter' },
    init() {
      const render = this.render.bind(this);
      this.render = () => {
        calls.push('before');
        this.stage.tint = 'blue';
        render();
        calls.push('after');
      };
    },
    destroy() {},
  };
  const app = await startApplication({}, tinter);
  const [engine, again] = await Promise.all([adoptApplication(app), adoptApplication(app)]);
  expect(again).toBe(engine);
  engine.on('frame', () => calls.push('frame'));
  app.stage.addChild(box('white'));
  app.render();
  expect([calls.splice(0), await readPixel(engine.window, 2, 2)]).toEqual([['before', 'frame', 'after'], BLUE]);

  engine.destroy();
  const postrender = vi.fn();
  app.renderer.runners.postrender.add({ postrender });
  app.render();
  expect([calls, postrender.mock.lastCall[0].container === app.stage]).toEqual([['before', 'after'], true]);
  expect(Object.hasOwn(app.renderer, 'render')).toBe(false);
});

test("a program's own loop, which renders the stage itself, runs frames too", async () => {
  const app = await startApplication();
  const engine = await adoptApplication(app);
  app.stage.addChild(box('red'));
  app.renderer.render(app.stage);
  app.renderer.render({ container: app.stage });
  expect([engine.frameNumber, engine.window.version, await readPixel(engine.window, 2, 2)]).toEqual([2, 1, RED]);
});

test('the canvas can be read after a render of a still scene, and the ticker’s frames copy nothing', async () => {
  const app = await startApplication();
  const engine = await adoptApplication(app);
  document.body.append(app.canvas);
  app.stage.addChild(box('red'));
  app.render();
  const first = app.canvas.toDataURL();
  await painted();
  app.render();
  expect(pixelAt(readCanvas(app.canvas), 2, 2)).toEqual(RED);
  await painted();
  expect([app.canvas.toDataURL(), engine.window.version]).toEqual([first, 1]);

  const present = vi.spyOn(engine.backend, 'present');
  app.ticker.update(performance.now() + 20);
  expect([engine.frameNumber, present.mock.calls.length]).toEqual([3, 0]);
});

test('a canvas that is resized and resized back gets its picture again', async () => {
  const app = await startApplication({ preserveDrawingBuffer: true });
  await adoptApplication(app);
  app.stage.addChild(box('red'));
  app.render();
  app.renderer.resize(128, 128);
  app.renderer.resize(64, 64);
  app.ticker.update(performance.now() + 20);
  expect(pixelAt(readCanvas(app.canvas), 2, 2)).toEqual(RED);
});
