import { adoptApplication, inputOf, setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import { Application, Container, Matrix, Rectangle } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { backend } from '../support/engine';
import { readPixel, RED } from '../support/pixels';
import { mouse, touch } from './devices';
import { addButton, addPanel, engine, expectPoint, pinToCorner, record, ui, useStage, windowViewport } from './stage';

useStage();

const HOVER = ['pointerover', 'pointerout', 'pointerenter', 'pointerleave'];

describe('the pointer', () => {
  test('a click through three nested, scaled and rotated containers hits the node drawn under it', async () => {
    const views = [
      new Matrix().scale(1.2, 1.2).translate(-6, 0),
      new Matrix().rotate(-0.3).translate(0, 20),
      new Matrix().translate(-500, -500).scale(2, 2),
    ];
    const a = addPanel(ui, { x: 60, y: 0, rotation: 0.2, scale: 1.3, canvasTransform: views[0] });
    const b = addPanel(a.world, { x: 20, y: 10, rotation: -0.1, scale: 0.8, canvasTransform: views[1], shrink: 2 });
    const c = addPanel(b.world, {
      x: 50,
      y: 50,
      rotation: 0.7,
      scale: { x: 0.9, y: 0.7 },
      anchor: 0.5,
      canvasTransform: views[2],
    });
    const button = addButton(c.world, 'button', 515, 515, { tint: 'red' });
    engine.frame();
    let point = views[2].apply({ x: 520, y: 530 });
    point = views[1].apply(c.panel.toGlobal({ x: point.x - 50, y: point.y - 50 }));
    point = a.panel.toGlobal(views[0].apply(b.panel.toGlobal(point)));
    // Only Chromium can be sent a fraction of a pixel.
    a.panel.position.set(a.panel.x - (point.x % 1), a.panel.y - (point.y % 1));
    point = { x: Math.floor(point.x), y: Math.floor(point.y) };
    engine.frame();
    const clicks = [];
    button.on('click', (event) => clicks.push(event));

    await mouse.click(point.x, point.y);

    expect(await readPixel(engine.window, point.x, point.y)).toEqual(RED);
    expect(clicks).toHaveLength(1);
    const [event] = clicks;
    expect(event.isTrusted).toBe(true);
    expectPoint(event.global, 520, 530);
    expectPoint(event.screen, 40, 60);
    expectPoint(event.getLocalPosition(button), 0.25, 0.75);
    expectPoint(event.getLocalPosition(ui), point.x, point.y);
    expect(event.viewport === c.viewport && event.container === c.panel).toBe(true);
    expectPoint(inputOf(engine).pageToWorld(c.panel, point), 520, 530);
    expectPoint(inputOf(engine).worldToPage(button, { x: 520, y: 530 }), point.x, point.y);
  });

  test('an event is captured on the way in and bubbles out, each listener in its own space, until it is stopped', async () => {
    const { panel, viewport, world } = addPanel(ui, { x: 100, scale: 2, eventMode: 'static' });
    const button = addButton(world, 'button', 0, 0);
    ui.eventMode = 'static';
    const log = [];
    const listeners = { engine: inputOf(engine), ui, panel, viewport: viewport.input, button };
    for (const [name, listener] of Object.entries(listeners)) {
      listener.on('pointerdowncapture', () => log.push(name));
      listener.on('pointerdown', ({ global, target }) => log.push(`${name} ${global.x} ${target.label}`));
    }
    engine.frame();
    await mouse.click(110, 10);
    const captures = Object.keys(listeners);
    expect(log.splice(0)).toEqual([
      ...captures,
      'button 5 button',
      'viewport 5 button',
      'panel 110 button',
      'ui 110 button',
      'engine 110 button',
    ]);

    button.on('pointerdown', (event) => event.stopPropagation());
    await mouse.click(110, 10);
    expect(log).toEqual([...captures, 'button 5 button']);
  });

  test('it enters and leaves a container once, and shows the cursor of the node inside', async () => {
    const { panel, world } = addPanel(ui, { label: 'panel', eventMode: 'static' });
    const [a, b] = [addButton(world, 'a', 0, 0, { cursor: 'grab' }), addButton(world, 'b', 20, 0)];
    const log = record([panel, a, b], ['pointerenter', 'pointerleave']);
    engine.frame();
    await mouse.move(50, 50);
    await mouse.move(10, 10);
    expect(engine.canvas.style.cursor).toBe('grab');
    await mouse.move(30, 10);
    expect(engine.canvas.style.cursor).toBe('inherit');
    await mouse.move(150, 10);
    expect(log).toEqual([
      'panel pointerenter',
      'a pointerenter',
      'a pointerleave',
      'b pointerenter',
      'b pointerleave',
      'panel pointerleave',
    ]);
  });

  test('hover follows a scene that moves under a still pointer, and makes no move event', async () => {
    const { viewport, world } = addPanel(ui);
    const button = addButton(world, 'button', 40, 0, { cursor: 'pointer' });
    const area = world.addChild(
      new Container({ label: 'area', y: 50, eventMode: 'static', hitArea: new Rectangle(0, 0, 20, 20) }),
    );
    engine.frame();
    await mouse.move(10, 10);
    const log = record([button, area], [...HOVER, 'pointermove', 'globalpointermove']);
    const after = (edit) => (edit(), engine.frame(), log.splice(0));

    expect(after(() => (button.x = 0))).toEqual(['button pointerover', 'button pointerenter']);
    expect(engine.canvas.style.cursor).toBe('pointer');
    expect(after(() => viewport.canvasTransform.translate(-30, 0))).toEqual([
      'button pointerout',
      'button pointerleave',
    ]);
    expect(after(() => area.position.set(30, 0))).toEqual(['area pointerover', 'area pointerenter']);
    expect(after(() => (area.eventMode = 'none'))).toEqual([]);
    expect(after(() => (area.eventMode = 'static'))).toEqual(['area pointerover', 'area pointerenter']);
  });

  test('moving over a still scene draws nothing', async () => {
    const log = record([addButton(addPanel(addPanel(ui).world).world, 'button', 0, 0)], ['pointerover']);
    engine.frame();
    const { version } = engine.window;
    for (const x of [10, 50, 150, 10]) {
      await mouse.move(x, 10);
      engine.frame();
      expect(engine.stats).toMatchObject({ targetsDrawn: 0, drawCalls: 0 });
    }
    expect(log).toHaveLength(2);
    expect(engine.window.version).toBe(version);
  });

  test('a drag that leaves its container stays with the view of a shared world that it began in', async () => {
    const main = addPanel(ui);
    const minimap = addPanel(ui, { x: 120, world: main.world, canvasTransform: new Matrix().scale(0.5, 0.5) });
    const button = addButton(main.world, 'button', 0, 0);
    engine.frame();
    await mouse.down(125, 5);
    const log = [];
    for (const type of ['globalpointermove', 'pointerupoutside', 'click']) {
      button.on(type, (event) => log.push([type, event.global.x, event.viewport === minimap.viewport]));
    }
    await mouse.move(60, 5);
    await mouse.move(300, 5);
    await mouse.up();
    await mouse.move(5, 5);
    expect(log).toEqual([
      ['globalpointermove', -120, true],
      ['globalpointermove', 360, true],
      ['pointerupoutside', 360, true],
      ['globalpointermove', 5, false],
    ]);
  });

  test('a drag outlasts a change of stretch, and follows it', async () => {
    const button = addButton(addPanel(ui).world, 'button', 0, 0);
    const log = [];
    engine.frame();
    await mouse.down(10, 10);
    for (const type of ['globalpointermove', 'pointerupoutside']) button.on(type, ({ global }) => log.push(global.x));
    showViewport(engine, windowViewport, { stretch: { mode: 'canvas-items', base: { width: 120, height: 80 } } });
    engine.frame();
    await mouse.move(100, 10);
    await mouse.up();
    expect(log).toEqual([50, 50]);
  });

  test('a node can be dragged from one viewport and dropped in another', async () => {
    const item = addButton(addPanel(ui).world, 'item', 0, 0);
    const { world } = addPanel(ui, { x: 120, canvasTransform: new Matrix().scale(2, 2) });
    const slot = addButton(world, 'slot', 10, 10);
    let dragged;
    inputOf(engine).on('pointerdown', ({ target }) => (dragged = target));
    slot.on('pointerup', (event) => world.addChild(dragged).position.copyFrom(event.getLocalPosition(world)));
    engine.frame();
    await mouse.down(10, 10);
    await mouse.move(150, 30);
    await mouse.up();
    expectPoint(item, 15, 15);
    expect(inputOf(engine).hitTest({ x: 185, y: 65 })?.label).toBe('item');
  });

  test('two fingers press, move and lift in two containers, and a cancelled one ends its drag', async () => {
    const buttons = [0, 120].map((x, index) => addButton(addPanel(ui, { x }).world, 'ab'[index], 0, 0));
    const log = record(buttons, ['touchstart', 'touchmove', 'tap', 'pointerupoutside', 'pointercancel']);
    engine.frame();
    await touch('Start', [1, 10, 10]);
    await touch('Start', [1, 10, 10], [2, 122, 2]);
    await touch('Move', [1, 10, 10], [2, 138, 18]);
    await touch('End', [2, 138, 18]);
    await touch('Cancel');
    expect(log).toEqual([
      'a touchstart',
      'b touchstart',
      'b touchmove',
      'b tap',
      'a pointercancel',
      'a pointerupoutside',
    ]);
  });

  test('the wheel reaches a node, or its viewport where there is none, and can be cancelled', async () => {
    const { viewport, world } = addPanel(ui, { x: 100, scale: 2 });
    const button = addButton(world, 'button', 0, 0);
    const log = [];
    button.on('wheel', (event) => event.preventDefault());
    viewport.input.on('wheel', ({ target, global, deltaY }) => log.push([target?.label, global.x, deltaY]));
    engine.frame();
    expect((await mouse.wheel(110, 10, 30)).defaultPrevented).toBe(true);
    expect((await mouse.wheel(200, 10, -30)).defaultPrevented).toBe(false);
    expect(log).toEqual([
      ['button', 5, 30],
      [undefined, 50, -30],
    ]);
  });

  test('it passes through an empty part of a container, unless the container or its viewport takes it', () => {
    addButton(ui, 'behind', 50, 50);
    const { panel, viewport, world } = addPanel(ui, { label: 'panel' });
    addButton(world, 'inside', 90, 0);
    const at = (x, y) => inputOf(engine).hitTest({ x, y })?.label;
    expect([at(60, 60), at(95, 10), at(105, 10)]).toEqual(['behind', 'inside', undefined]);
    panel.clearColor = 'navy';
    expect(at(60, 60)).toBe(undefined);
    panel.clearColor = 'transparent';
    viewport.input.on('pointerdown', () => {});
    expect(at(60, 60)).toBe(undefined);
    panel.inputEnabled = false;
    expect([at(60, 60), at(95, 10)]).toEqual(['behind', undefined]);
    panel.eventMode = 'static';
    expect([at(60, 60), at(95, 10)]).toEqual(['panel', 'panel']);
  });

  test('a node that a cull mask leaves out is not hit through that view', () => {
    const { world } = addPanel(ui);
    addPanel(ui, { x: 120, world, cullMask: 0b01 });
    addButton(world, 'tile', 0, 0);
    const gizmos = world.addChild(new Container());
    addButton(gizmos, 'gizmo', 0, 0);
    setVisibilityLayers(gizmos, 0b10);
    engine.frame();
    expect([10, 130].map((x) => inputOf(engine).hitTest({ x, y: 10 }).label)).toEqual(['gizmo', 'tile']);
  });

  test('a container that shows its own world is entered once', async () => {
    const button = addButton(ui, 'button', 0, 0);
    addPanel(ui, { x: 30, world: ui });
    const log = record([button], ['click', 'globalpointermove']);
    engine.frame();
    await mouse.click(40, 10);
    await mouse.click(70, 10);
    expect(log).toEqual(['button globalpointermove', 'button click', 'button globalpointermove']);
  });

  test('a listener may destroy the container that it is in', async () => {
    const { panel, world } = addPanel(ui, { eventMode: 'static' });
    const button = addButton(world, 'button', 0, 0).on('pointerdown', () => panel.destroy());
    const log = record([button, addButton(ui, 'other', 120, 0)], ['click']);
    engine.frame();
    await mouse.click(10, 10);
    engine.frame();
    await mouse.click(130, 10);
    expect(log).toEqual(['other click']);
  });
});

describe('keys', () => {
  test('they go to the viewport that was clicked, then outwards, and come up where they went down', async () => {
    const [a, b] = [addPanel(ui), addPanel(ui, { x: 120 })];
    const log = [];
    for (const [name, { input }] of Object.entries({ a: a.viewport, b: b.viewport, window: windowViewport })) {
      input.on('focus', () => log.push(`${name} focus`)).on('blur', () => log.push(`${name} blur`));
      for (const type of ['keydown', 'keyup']) input.on(type, ({ key }) => log.push(`${name} ${type} ${key}`));
    }
    b.viewport.input.on('keydown', (event) => event.stopPropagation());
    engine.frame();
    await mouse.click(50, 50);
    await userEvent.keyboard('{x>}');
    expect(log.splice(0)).toEqual(['a focus', 'a keydown x', 'window keydown x']);
    await mouse.click(150, 50);
    await userEvent.keyboard('{/x}{y>}');
    expect(log.splice(0)).toEqual(['a blur', 'b focus', 'a keyup x', 'window keyup x', 'b keydown y']);
    dispatchEvent(new FocusEvent('blur'));
    expect(log.splice(0)).toEqual(['b keyup y', 'window keyup y']);

    b.panel.visible = false;
    await userEvent.keyboard('{/y}z');
    expect(log.splice(0)).toEqual(['window keydown z', 'window keyup z']);
    inputOf(engine).focus(a.viewport);
    await userEvent.keyboard('q');
    expect(log.slice(0, 3)).toEqual(['b blur', 'a focus', 'a keydown q']);
  });
});

test.each(['canvas-items', 'viewport'])(
  'under %s stretch the viewport hears keys and the pointer once',
  async (mode) => {
    showViewport(engine, windowViewport, { stretch: { mode, base: { width: 120, height: 80 } } });
    const log = [];
    windowViewport.input.on('keydown', ({ key }) => log.push(key));
    windowViewport.input.on('pointerdown', ({ target, global, screen }) => log.push([target, global.x, screen.x]));
    windowViewport.canvasTransform.translate(10, 0);
    engine.frame();
    await userEvent.keyboard('a');
    await mouse.click(100, 10);
    await userEvent.keyboard('b');
    expect(log).toEqual(['a', [null, 40, 50], 'b']);
    expectPoint(inputOf(engine).pageToWorld(windowViewport, { x: 100, y: 10 }), 40, 5);
  },
);

describe('pushed input', () => {
  test('it reaches a viewport that nothing shows, and the containers in it', () => {
    const viewport = new Viewport({ canvasTransform: new Matrix().scale(2, 2) });
    const button = addButton(addPanel(viewport.world, { x: 10 }).world, 'button', 10, 0);
    const log = [];
    button.on('click', ({ global, shiftKey }) => log.push([global.x, shiftKey]));
    viewport.input.on('keydown', ({ key }) => log.push(key));
    for (const type of ['pointerdown', 'pointerup'])
      inputOf(engine).push(viewport, { type, x: 50, y: 10, shiftKey: true });
    inputOf(engine).push(viewport, { type: 'keydown', key: 'k' });
    expect(log).toEqual([[15, true], 'k']);
    engine.frame();
    expect(viewport.world.isRenderGroup).toBe(false);
  });

  test('bad input gets a clear error', () => {
    const input = inputOf(engine);
    expect(() => input.push(windowViewport, { type: 'click', x: 0, y: 0 })).toThrow(/"click".*pointerdown/);
    expect(() => input.push(windowViewport, { type: 'pointerdown', x: NaN, y: 0 })).toThrow(/NaN, 0.*finite/);
    expect(() => input.focus(ui)).toThrow(/Give a Viewport/);
    expect(() => input.pageToWorld(new Viewport(), { x: 0, y: 0 })).toThrow(/no place in the page/);
  });
});

test('an adopted application gets the events that it got before, and again once the engine is destroyed', async () => {
  const app = new Application();
  await app.init({ width: 240, height: 160, preference: backend, autoStart: false });
  onTestFinished(() => app.destroy(true));
  pinToCorner(app.canvas);
  Object.assign(app.stage, { label: 'stage', eventMode: 'static', hitArea: new Rectangle(0, 0, 200, 160) });
  const group = app.stage.addChild(new Container({ label: 'group', x: 10, eventMode: 'static' }));
  const nodes = [app.stage, group, addButton(group, 'a', 0, 0, { cursor: 'move' }), addButton(group, 'b', 20, 0)];
  const types = [
    ...HOVER,
    'pointerdown',
    'pointerdowncapture',
    'mousedown',
    'pointermove',
    'globalpointermove',
    'globalmousemove',
    'pointerup',
    'pointerupoutside',
    'click',
    'pointertap',
    'wheel',
  ];
  const log = [];
  const note = (name, event) =>
    log.push(`${name} ${event.target?.label} ${event.eventPhase} ${event.global.x} ${event.composedPath().length}`);
  for (const node of nodes) for (const type of types) node.on(type, (event) => note(`${node.label} ${type}`, event));
  nodes[2].onclick = (event) => note('onclick', event);
  const { rootBoundary } = app.renderer.events;
  rootBoundary.dispatch.on('pointerdown', ({ target, global }) => log.push(`dispatch ${target?.label} ${global.x}`));
  const play = async () => {
    app.render();
    await mouse.click(20, 10);
    log.push(app.canvas.style.cursor, rootBoundary.hitTest(40, 10).label, app.renderer.events.pointer.global.x);
    await mouse.down(21, 10);
    await mouse.move(40, 10);
    await mouse.up();
    await mouse.wheel(100, 100, -10);
    await mouse.down(220, 10);
    await mouse.up();
    await mouse.move(400, 300);
    return log.splice(0);
  };

  const before = await play();
  expect(before.length).toBeGreaterThan(100);
  const adopted = await adoptApplication(app);
  const withoutRepeats = before.filter((entry, at) => {
    const startOfMove = before.findLastIndex((other, index) => index <= at && !/ global/.test(other));
    return !before.slice(startOfMove + 1, at).includes(entry);
  });
  expect(await play()).toEqual(withoutRepeats);
  expect.soft(before.length - withoutRepeats.length, 'global moves that Pixi repeats').toBe(0);
  adopted.destroy();
  expect(Object.hasOwn(rootBoundary, 'mapEvent')).toBe(false);
  expect(await play()).toEqual(before);
});
