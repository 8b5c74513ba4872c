import { renderPreview } from 'oriel/editor-preview';
import { EmbeddedWindow, showViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Container, Sprite, Text, Texture, Ticker } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { trackObjects } from '../core/graphicsApi';
import { createEngine } from '../support/engine';
import { box, patternTexture, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, passMinutes, show, survivors, weakly, worldOf } from './rig';

const { engine } = await createRig({ width: 32, height: 32 });
const label = (text) => new Text({ text, style: { fontSize: 6 } });

const tally = (names) =>
  Object.fromEntries(Object.entries(Object.groupBy(names, String)).map(([name, all]) => [name, all.length]));
const listenersOf = (emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name)).length;

/** Returns a function that lists the listeners which have been added to the page from now on, and are still there. */
function trackPageListeners(subjects) {
  let live = [];
  for (const subject of subjects) {
    const { addEventListener, removeEventListener } = subject;
    const without = (type, listener) =>
      live.filter((each) => each.subject !== subject || each.type !== type || each.listener !== listener);
    subject.addEventListener = (type, listener, options) => {
      live = [...without(type, listener), { subject, type, listener, signal: options?.signal }];
      addEventListener.call(subject, type, listener, options);
    };
    subject.removeEventListener = (type, listener, options) => {
      live = without(type, listener);
      removeEventListener.call(subject, type, listener, options);
    };
    onTestFinished(() => void (delete subject.addEventListener && delete subject.removeEventListener));
  }
  return () => (live = live.filter(({ signal }) => !signal?.aborted)).map(({ type }) => type);
}

test('1,000 cycles of targets, containers, windows and previews leave no GPU object and no listener', async () => {
  const texture = patternTexture();
  const world = worldOf(new Sprite(texture));
  const stage = new Viewport({ world: worldOf(new Sprite({ texture, x: 24, y: 24 })) });
  showViewport(engine, stage);
  const frame = {
    engine,
    world,
    width: 4,
    height: 4,
    x: 0,
    y: 0,
    minWidth: 0,
    minHeight: 0,
    theme: { titleBarHeight: 2 },
  };
  const cycle = (at) => {
    const target = engine.createRenderTarget({
      width: 2,
      height: 2,
      antialias: at % 10 === 3,
      stencil: at % 10 === 7,
      updateMode: 'once',
      draw: () => {},
    });
    const panel = stage.world.addChild(panelOf(engine, world, { width: 2, height: 2 }));
    const sprite = stage.world.addChild(new Sprite(target.texture));
    const dialog = new EmbeddedWindow(frame);
    dialog.open(stage);
    engine.frame();
    for (const each of [target, panel, dialog]) each.resize(3 + (at % 4), 3);
    engine.frame();
    const preview = renderPreview(engine, world, { size: 8 });
    for (const each of [sprite, target, panel, dialog]) each.destroy();
    return preview;
  };
  // Ten cycles at a time share the wait for their previews.
  const run = async (cycles) => {
    for (let at = 0; at < cycles; at += 10)
      await Promise.all(Array.from({ length: 10 }, (_, next) => cycle(at + next)));
    engine.frame();
  };
  const objects = trackObjects();
  const pageListeners = trackPageListeners([window, document, engine.canvas]);
  const census = () => ({
    objects: tally(objects()),
    page: pageListeners(),
    listeners: [
      engine,
      engine.window,
      world,
      texture,
      texture.source,
      Texture.EMPTY,
      Texture.EMPTY.source,
      Texture.WHITE.source,
    ].map(listenersOf),
    targets: engine.renderTargets.length,
    stats: [engine.stats.textures, engine.stats.textureBytes],
  });
  await run(20);
  const before = census();
  await run(1000);
  expect(census()).toEqual(before);
});

test('atlas pages, and the textures that Pixi pools for text, are freed when they have not been used for minutes', () => {
  show(engine);
  passMinutes(3);
  const { textures } = engine.stats;
  const world = show(engine, ...Array.from({ length: 30 }, (_, at) => label(`label ${at}`)));
  // Such a text has a texture of its own.
  for (const text of world.children.slice(1)) text.blendMode = 'none';
  engine.frame();
  expect(engine.stats.textures).toBeGreaterThanOrEqual(textures + 30);
  for (const child of world.removeChildren()) child.destroy();
  engine.frame();
  passMinutes(3);
  expect(engine.stats.textures).toBeLessThanOrEqual(textures);
});

// After this many engines WebKit no longer draws with the shared one, so tests that it can run come first.
test('50 engines leave no context, no device and no listener, and can be collected', async () => {
  const world = worldOf(new Sprite(patternTexture()));
  const { source } = world.children[0].texture;
  const owners = new Set();
  const references = {};
  const pageListeners = trackPageListeners([window, document, document.fonts]);
  const use = async (at) => {
    const own = await createEngine({ width: 8, height: 8 });
    // Drawing compiles shaders, which takes too long to do each time.
    if (at % 10 === 0) show(own, panelOf(own, world)).destroy({ children: true });
    else show(own);
    own.start();
    const { gl, gpu } = own.renderer;
    own.destroy();
    owners.add(gl ? gl.isContextLost() : (await gpu.device.lost).reason === 'destroyed');
    references[`engine ${at}`] = new WeakRef(own);
  };
  const census = () => [
    pageListeners(),
    Ticker.system.count,
    ...[source, Texture.EMPTY.source, Texture.WHITE.source].map(listenersOf),
  ];
  await use(0);
  const before = census();
  for (let at = 1; at <= 50; at++) await use(at);
  expect([census(), [...owners]]).toEqual([before, [true]]);
  // The last device may have yet to answer for its last drawing.
  await expect.poll(() => survivors(references), { timeout: 10_000 }).toEqual([]);
});

test('a destroyed node can be collected at once, and a removed one within minutes, while the engine is still', async () => {
  const live = engine.createRenderTarget({ width: 2, height: 2, updateMode: 'once', draw: () => {} });
  const world = show(engine, box('red'));
  const addAndTakeOut = (takeOut) => {
    const group = worldOf(box('blue'), label('in a group'));
    group.isRenderGroup = true;
    const masked = worldOf(box('blue'), box('white'));
    masked.mask = masked.children[1];
    const alphaMasked = worldOf(box('blue'), new Sprite(patternTexture()));
    alphaMasked.mask = alphaMasked.children[1];
    const nodes = {
      sprite: new Sprite(patternTexture()),
      spriteOfTarget: new Sprite(live.texture),
      graphics: box('blue'),
      text: label('text'),
      group,
      masked,
      alphaMasked,
      filtered: Object.assign(box('blue'), { filters: [new AlphaFilter()] }),
      container: panelOf(engine, worldOf(box('blue'), panelOf(engine, worldOf(label('deep'))))),
    };
    world.addChild(...Object.values(nodes));
    engine.frame();
    const references = weakly({ ...nodes, inGroup: group.children[0] });
    for (const node of Object.values(nodes)) takeOut(node);
    engine.frame();
    return references;
  };
  expect(await survivors(addAndTakeOut((node) => node.destroy({ children: true })))).toEqual([]);
  const removed = addAndTakeOut((node) => node.removeFromParent());
  passMinutes(1);
  engine.frame();
  passMinutes(3);
  expect(await survivors(removed)).toEqual([]);
  expect(engine.renderTargets).toEqual([live]);
  engine.frame();
  expect([engine.stats.pixelsRepainted, await readPixel(engine.window, 4, 4)]).toEqual([0, RED]);
});

test('a dropped world can be collected, whatever showed it', async () => {
  const drop = () => {
    const contents = () => worldOf(box('blue'), label('dropped'));
    const worlds = { ofShown: contents(), ofHidden: contents(), ofDisabled: contents(), ofOldViewport: contents() };
    const [shown, hidden, disabled, switched] = Object.values(worlds).map((world) => panelOf(engine, world));
    const ofWindow = show(engine, panelOf(engine, contents()));
    show(engine, shown, hidden, disabled, switched);
    hidden.visible = false;
    disabled.updateMode = switched.updateMode = 'disabled';
    for (const { viewport } of [shown, hidden, disabled]) viewport.world = new Container();
    switched.viewport = new Viewport();
    engine.frame();
    return weakly({ ...worlds, ofWindow });
  };
  const references = drop();
  passMinutes(4);
  expect(await survivors(references)).toEqual([]);
});
