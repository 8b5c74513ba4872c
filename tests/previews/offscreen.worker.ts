import { Engine } from 'oriel/core';
import { exportImage, IndexedDbStore, PreviewService, readFromMemory } from 'oriel/editor-preview';
import { inputOf, showViewport, Svg, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container } from 'pixi.js';
import { box, readPixel } from '../support/pixels';

let engine;

/** Each returns what it saw, for the page to check. */
const steps = {
  async start({ canvas, preference }) {
    engine = await Engine.create({ canvas, preference, width: 32, height: 16 });
    return [engine.renderer.name, typeof document, canvas.width];
  },

  async modes() {
    const draw = (_, pass) => pass.render(box({ color: 'red', alpha: 0.4 }, 0, 0, 2));
    const modes = ['always', 'when-visible', 'once', 'disabled'];
    const options = { width: 4, height: 4, clearColor: 'transparent', prepare: () => true, shown: () => false, draw };
    const targets = modes.map((updateMode) => engine.createRenderTarget({ ...options, updateMode }));
    engine.frame();
    targets[2].updateMode = 'once';
    engine.frame();
    engine.frame();
    const corners = [await readPixel(targets[3], 0, 0), await readPixel(targets[3], 0, 3)];
    const versions = targets.map(({ version }) => version);
    for (const target of targets) target.destroy();
    return { versions, corners };
  },

  async loop() {
    const hero = box('white');
    const viewport = new Viewport({ world: new Container({ children: [hero] }) });
    const panel = new ViewportContainer({ engine, viewport, width: 16, height: 16 });
    showViewport(engine, new Viewport({ world: new Container({ children: [panel] }) }));
    engine.start();
    await engine.nextFrame();
    hero.tint = 'lime';
    for (let frame = 0; frame < 3; frame++) await engine.nextFrame();
    engine.stop();
    return { version: panel.target.version, color: await readPixel(engine.window, 8, 8) };
  },

  async input() {
    const clicks = [];
    const button = box('white').on('click', ({ global }) => clicks.push(global.x));
    button.eventMode = 'static';
    const inner = new Viewport({ world: new Container({ children: [button] }) });
    const panel = new ViewportContainer({ engine, viewport: inner, x: 16, width: 16, height: 16 });
    const viewport = new Viewport({ world: new Container({ children: [panel] }) });
    showViewport(engine, viewport);
    for (const type of ['pointermove', 'pointerdown', 'pointerup'])
      inputOf(engine).push(viewport, { type, x: 20, y: 4 });
    return clicks;
  },

  svg: () => Svg.from('<svg width="8" height="8"/>', { label: 'logo' }).catch(({ message }) => message),

  export: async () => exportImage(engine, box('lime', 0, 0, 600, 2), { scale: 2 }),

  async preview({ files, file }) {
    const store = new IndexedDbStore({ name: `worker ${crypto.randomUUID()}` });
    const previews = new PreviewService(engine, { read: readFromMemory(files), store });
    (await previews.texture(file, { size: 32 })).destroy(true);
    return previews.png(file, { size: 32 });
  },
};

addEventListener('message', ({ data: [step, input] }) =>
  steps[step](input).then(
    (result) => postMessage({ result }),
    (error) => postMessage({ error: error.stack }),
  ),
);
