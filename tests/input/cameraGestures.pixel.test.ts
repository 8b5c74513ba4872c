import { Camera2D, CameraControls, CanvasLayer } from 'oriel/scene2d';
import { DOMContainer } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { mouse, touch } from './devices';
import { addButton, addPanel, engine, expectPoint, record, ui, useStage, windowViewport } from './stage';

useStage();

const ENDINGS = ['pointercancel', 'pointerupoutside', 'pointerup', 'pointertap'];
const cancelled = (label) => [`${label} pointercancel`, `${label} pointerupoutside`];

/** A view of 200×150 in which the world's units are at first the page's. */
function addControlled(options?) {
  const camera = new Camera2D({ position: { x: 100, y: 75 } });
  const { viewport, world } = addPanel(ui, { camera, width: 200, height: 150 });
  const controls = new CameraControls(viewport, options);
  return { camera, viewport, world, controls };
}

/** Doubles the distance between two fingers, and lifts them. The one at 40, 40 moves to 20, 40. */
async function pinch() {
  await touch('Start', [1, 40, 40]);
  await touch('Start', [1, 40, 40], [2, 100, 40]);
  await touch('Move', [1, 30, 40], [2, 120, 40]);
  await touch('Move', [1, 20, 40], [2, 140, 40]);
  await touch('End', [1, 20, 40], [2, 140, 40]);
}

async function swipe(distance) {
  await touch('Start', [1, 40, 40]);
  await touch('Move', [1, 40 + distance / 2, 40]);
  await touch('Move', [1, 40 + distance, 40]);
  await touch('End', [1, 40 + distance, 40]);
}

async function drag(distance, button = 'left') {
  await mouse.down(40, 40, button);
  await mouse.move(40 + distance / 2, 40);
  await mouse.move(40 + distance, 40);
  await mouse.up();
}

describe('on a camera that keeps a node fitted', () => {
  function addFitted(options?) {
    const { camera, world } = addControlled(options);
    const board = addButton(world, 'board', 0, 0, { width: 200, height: 150 });
    camera.fit(board, { follow: true });
    engine.frame();
    return { camera, board };
  }

  test.each([
    ['the wheel zooms about the pointer', {}, () => mouse.wheel(40, 40, -400), 2, [40, 40]],
    [
      'the wheel with Ctrl zooms about the pointer',
      { wheel: 'pan' },
      () => mouse.wheel(40, 40, -100, { ctrlKey: true }),
      2 ** 0.25,
      [40, 40],
    ],
    ['the wheel pans', { wheel: 'pan' }, () => mouse.wheel(40, 40, 30), 1, [40, 10]],
    ['a drag pans', {}, () => drag(30), 1, [70, 40]],
    ['a finger pans', {}, () => swipe(30), 1, [70, 40]],
    ['a pinch zooms and pans', { drag: false }, pinch, 2, [20, 40]],
  ])('%s, and the view stays there', async (_, options, gesture, zoom, [x, y]) => {
    const { camera, board } = addFitted(options);
    await gesture();
    board.x += 5;
    engine.frame();
    expect([camera.zoom, camera.following]).toEqual([expect.closeTo(zoom), null]);
    expectPoint(camera.toView({ x: 40, y: 40 }), x, y);
  });

  test('a shaky tap or click, or a wheel turn that can zoom no further, leaves it fitted', async () => {
    const { camera, board } = addFitted({ maxZoom: 1 });
    await drag(2);
    await mouse.wheel(40, 40, -400);
    await swipe(6);
    board.width = 400;
    engine.frame();
    expect(camera.zoom).toBe(0.5);
  });
});

describe('on a camera that follows a node', () => {
  function addFollowing() {
    const { camera, world } = addControlled();
    const hero = addButton(world, 'hero', 100, 75);
    camera.follow(hero);
    engine.frame();
    return { camera, hero };
  }

  test('the wheel zooms, and so does a pinch whose fingers land and lift one by one, and it still follows', async () => {
    const { camera, hero } = addFollowing();
    await mouse.wheel(40, 40, -400);
    await touch('Start', [1, 42, 40]);
    await touch('Move', [1, 40, 40]);
    await touch('Start', [1, 40, 40], [2, 100, 40]);
    await touch('Move', [1, 20, 40], [2, 140, 40]);
    await touch('End', [1, 20, 40]);
    await touch('Move', [2, 143, 40]);
    await touch('End', [2, 143, 40]);
    hero.x = 300;
    engine.frame();
    expect(camera.zoom).toBeCloseTo(4);
    expectPoint(camera.position, 300, 75);
  });

  test.each([
    ['the mouse', drag],
    ['a finger', swipe],
  ])('%s pans by the whole length of its drag, and ends the following', async (_, gesture) => {
    const { camera, hero } = addFollowing();
    await gesture(12);
    hero.x = 300;
    engine.frame();
    expectPoint(camera.position, 88, 75);
  });

  test('the wheel zooms about the pointer once the node is destroyed', async () => {
    const { camera, hero } = addFollowing();
    hero.destroy();
    await mouse.wheel(40, 40, -400);
    engine.frame();
    expect(camera.zoom).toBe(2);
    expectPoint(camera.toView({ x: 40, y: 40 }), 40, 40);
  });
});

describe('the node under a gesture', () => {
  function addCards(options?) {
    const controlled = addControlled(options);
    const cards = [addButton(controlled.world, 'a', 30, 30), addButton(controlled.world, 'b', 90, 30)];
    engine.frame();
    return { ...controlled, cards, log: record(cards, ENDINGS) };
  }

  test('has its press cancelled by a pinch, under each finger, and hears no more of that finger', async () => {
    const { camera, cards, log } = addCards({ drag: ['middle'] });
    const lateMoves = [];
    cards[0].on('globalpointermove', ({ pointerType }) => log.length > 0 && lateMoves.push(pointerType));
    await pinch();
    expect(log).toEqual([...cancelled('a'), ...cancelled('b')]);
    expect([camera.zoom, lateMoves]).toEqual([expect.closeTo(2), []]);
  });

  test('is told which finger was cancelled, and where that was', async () => {
    const { viewport } = addCards({ drag: false });
    const [presses, cancels] = [[], []];
    const describeEvent = ({ pointerId, pointerType, screen }) => [pointerId, pointerType, Math.round(screen.x)];
    viewport.input.on('pointerdown', (event) => presses.push(describeEvent(event)));
    viewport.input.on('pointercancel', (event) => cancels.push(describeEvent(event)));
    await touch('Start', [1, 40, 40], [2, 100, 40]);
    await touch('Move', [1, 40, 40], [2, 130, 40]);
    await touch('End', [1, 40, 40], [2, 130, 40]);
    expect(cancels).toEqual([presses[0], [presses[1][0], 'touch', 130]]);
  });

  test.each([
    ['a finger', () => swipe(30)],
    ['the left button', () => drag(30)],
    ['the right button', () => drag(30, 'right')],
  ])('has its press cancelled when %s pans, and can be clicked afterwards', async (_, gesture) => {
    const { camera, log } = addCards({ drag: ['left', 'right'] });
    await gesture();
    expect(log.splice(0)).toEqual(cancelled('a'));
    await mouse.click(70, 40);
    expect(log).toEqual(['a pointerup', 'a pointertap']);
    expectPoint(camera.position, 70, 75);
  });

  test('keeps its cursor while the mouse pans', async () => {
    Object.assign(addCards().cards[0], { cursor: 'grab', width: 50 });
    await mouse.down(40, 40);
    for (const x of [60, 80]) await mouse.move(x, 40);
    const { cursor } = engine.canvas.style;
    await mouse.up();
    expect(cursor).toBe('grab');
  });

  test.each([
    ['a shaky click', {}, () => drag(2)],
    ['a shaky tap', {}, () => swipe(6)],
    ['a finger that may not pan', { drag: ['middle'] }, () => swipe(9)],
  ])('keeps its press through %s', async (_, options, gesture) => {
    const { log } = addCards(options);
    await gesture();
    expect(log).toEqual(['a pointerup', 'a pointertap']);
  });

  test('keeps a press that it has stopped, while another finger pans', async () => {
    const { camera, cards, log } = addCards();
    cards[0].on('pointerdown', (event) => event.stopPropagation());
    await pinch();
    expect(log.filter((entry) => entry.includes('cancel'))).toEqual(['b pointercancel']);
    expect(camera.zoom).toBe(1);
  });

  test('keeps one finger with preventDefault, but loses it to a pinch', async () => {
    const { camera, cards, log } = addCards();
    cards[0].on('pointerdown', (event) => event.preventDefault());
    await swipe(30);
    expect(log.splice(0)).toEqual(['a pointerupoutside']);
    expectPoint(camera.position, 100, 75);
    await pinch();
    expect([camera.zoom, log]).toEqual([expect.closeTo(2), [...cancelled('a'), ...cancelled('b')]]);
  });

  test('has its press cancelled on a layer too, when the other finger is on an element', async () => {
    const { camera, viewport, world } = addControlled();
    const log = record([addButton(viewport.addLayer(new CanvasLayer()).world, 'handle', 30, 30)], ENDINGS);
    const element = Object.assign(document.createElement('div'), { style: 'width:30px;height:30px' });
    world.addChild(new DOMContainer({ element, x: 90, y: 30 }));
    engine.frame();
    await pinch();
    expect([camera.zoom, log]).toEqual([expect.closeTo(2), cancelled('handle')]);
  });
});

test('a pinch that the browser cancels leaves the controls ready for the next', async () => {
  const { camera } = addControlled();
  engine.frame();
  await touch('Start', [1, 40, 40], [2, 100, 40]);
  await touch('Move', [1, 20, 40], [2, 140, 40]);
  await touch('Cancel');
  await pinch();
  expect(camera.zoom).toBeCloseTo(4);
});

test('a pinch on a layer’s nodes zooms their own view, and not the one around it', async () => {
  const { camera, viewport } = addControlled();
  const outer = (windowViewport.camera = new Camera2D({ anchor: { x: 0, y: 0 } }));
  new CameraControls(windowViewport);
  addButton(viewport.addLayer(new CanvasLayer()).world, 'bar', 0, 30, { width: 200 });
  engine.frame();
  await pinch();
  expect([camera.zoom, outer.zoom]).toEqual([expect.closeTo(2), 1]);
  expectPoint(outer.position, 0, 0);
});
