import { inputOf, ScrollView } from 'oriel/scene2d';
import { Container, DOMContainer, Text } from 'pixi.js';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { collect } from '../core/sharedEngine';
import { mouse, touch } from '../input/devices';
import { addButton, pinToCorner, record } from '../input/stage';
import { BLACK, BLUE, box, difference, GREEN, readPixel, RED, WHITE } from '../support/pixels';
import { sharedStage, worldOf } from './stage';

const { engine, root, drawn } = await sharedStage();
pinToCorner(engine.canvas);
beforeEach(async () => {
  engine.resize(240, 160);
  inputOf(engine).focus(null);
});

const colorAt = (x, y) => readPixel(engine.window, x, y);
const push = (type, x, y, more = {}) => inputOf(engine).push(root(), { type, x, y, ...more });
const key = (key, more = {}) => push('keydown', 0, 0, { key, ...more });

/** Runs frames until the engine sleeps. */
function settle() {
  const { checking } = engine;
  engine.checking = false;
  for (let frame = 0; frame < 200 && engine.awakeBecause.length > 0; frame++) engine.frame(32);
  engine.checking = checking;
  drawn();
  expect(engine.awakeBecause).toEqual([]);
}

/** A view of 100×100 with rows of 20. */
function addList(count, options = {}, parent = root().world) {
  const list = new ScrollView({ engine, width: 100, height: 100, parent, ...options });
  for (let at = 0; at < count; at++)
    addButton(list.world, `row ${at}`, 0, at * 20, { width: 80, tint: at % 2 ? 'blue' : 'red' });
  onTestFinished(() => list.destroy());
  drawn();
  return list;
}

/** An inner list that can go 100 down, at the top of an outer one that can go 300. */
function addNested(options = {}) {
  const outer = addList(0, { width: 140, contentSize: { height: 400 }, ...options });
  return { outer, inner: addList(10, {}, outer.world) };
}

function lengthenPage() {
  const filler = document.body.appendChild(document.createElement('div'));
  filler.style.height = '3000px';
  onTestFinished(() => (filler.remove(), scrollTo(0, 0)));
}

describe('its extent', () => {
  test('follows the content at once, and the position stays within it', async () => {
    const list = addList(10);
    list.scrollY = 1e6;
    expect([list.scrollY, list.maxScrollX]).toEqual([100, 0]);
    const wide = list.world.addChild(box('lime', 0, 200, 300, 50));
    list.scrollTo(1e6, 1e6);
    drawn();
    expect([list.scrollX, list.scrollY, await colorAt(5, 60)]).toEqual([200, 150, GREEN]);
    wide.visible = false;
    list.world.children[9].destroy();
    drawn();
    expect([await colorAt(5, 5), await colorAt(5, 95), list.scrollX, list.scrollY]).toEqual([RED, RED, 0, 80]);
    list.height = 160;
    list.world.scale = 2;
    expect([list.maxScrollX, list.maxScrollY]).toEqual([60, 200]);
    list.direction = 'vertical';
    expect(list.maxScrollX).toBe(0);
    settle();
  });

  test('is not measured again for a scroll, or for an edit away from its end', () => {
    const list = addList(100);
    drawn();
    const measure = vi.spyOn(list.world, 'getLocalBounds');
    list.scrollY += 7;
    list.world.children[2].tint = 'lime';
    drawn();
    expect(measure).not.toHaveBeenCalled();
    list.world.y -= 7;
    drawn();
    expect(list.maxScrollY).toBe(1893);
  });

  test('can be given, and rows that the scroll event adds show in that frame', async () => {
    const list = new ScrollView({
      engine,
      width: 100,
      height: 100,
      contentSize: { height: 2e6 },
      parent: root().world,
    });
    const row = list.world.addChild(box('lime', 0, 500, 20));
    const events = collect(list, 'scroll');
    list.on('scroll', () => (row.y = list.scrollY + 10));
    drawn();
    expect(await colorAt(5, 15)).toEqual(GREEN);
    list.scrollY = 5;
    list.scrollY = 100_000;
    drawn();
    expect([await colorAt(5, 9), await colorAt(5, 10), events.length]).toEqual([BLACK, GREEN, 2]);
    settle();
    expect(events.length).toBe(2);
  });
});

test('it shifts its picture by whole pixels, and keeps the remainder', async () => {
  engine.resize(160, 120, 1.5);
  const list = addList(0, { contentSize: { height: 500 }, theme: { thickness: 0 } });
  list.world.addChild(new Text({ text: 'Row', y: 20, style: { fill: 'white' } }));
  drawn();
  const rowsFrom = (y) => list.target.read({ region: { x: 0, y, width: 100, height: 60 } });
  const before = await rowsFrom(12);
  for (let step = 0; step < 10; step++) push('wheel', 50, 50, { deltaY: 0.21 });
  settle();
  expect(list.scrollY).toBeCloseTo(2.1);
  expect(before.data.some(Boolean)).toBe(true);
  expect(difference(await rowsFrom(9), before)).toBeNull();
});

test('while it scrolls it draws only a strip and its thumb', () => {
  const list = addList(100, { width: 200, height: 160 });
  for (let frame = 0; frame < 4; frame++) {
    list.scrollY += 7;
    drawn();
  }
  const { whole, areas } = list.target.lastDraw;
  expect([whole, areas.reduce((sum, { width, height }) => sum + width * height, 0) < (200 * 160) / 8]).toEqual([
    false,
    true,
  ]);
  settle();
});

describe('the wheel', () => {
  test('scrolls the inner view, then the outer, and then the page', async () => {
    lengthenPage();
    const { outer, inner } = addNested();
    push('wheel', 50, 50, { deltaY: 130 });
    expect([inner.scrollY, outer.scrollY]).toEqual([100, 30]);
    const used = await mouse.wheel(50, 50, 10);
    expect([used.defaultPrevented, outer.scrollY > 30, scrollY]).toEqual([true, true, 0]);
    outer.scrollY = 290;
    push('wheel', 120, 50, { deltaY: 15 });
    expect([outer.scrollY, scrollY]).toEqual([300, 5]);
    expect((await mouse.wheel(120, 50, 10)).defaultPrevented).toBe(false);
    await expect.poll(() => scrollY).toBeGreaterThan(5);
  });

  test('stays with the view that a gesture began on, until the pointer moves', async () => {
    const { outer, inner } = addNested();
    inner.y = 60;
    drawn();
    for (let turn = 0; turn < 4; turn++) {
      await mouse.wheel(50, 50, 15);
      drawn();
    }
    expect([outer.scrollY > 40, inner.scrollY]).toEqual([true, 0]);
    const before = outer.scrollY;
    await mouse.wheel(50, 70, 15);
    expect([outer.scrollY, inner.scrollY > 0]).toEqual([before, true]);
  });

  test('goes sideways with Shift, by lines and by pages, and is left alone with Ctrl', () => {
    const list = addList(0, { contentSize: { width: 1000, height: 1000 } });
    push('wheel', 50, 50, { deltaY: 9, shiftKey: true });
    push('wheel', 50, 50, { deltaY: 2, deltaMode: 1 });
    push('wheel', 50, 50, { deltaY: 2, deltaMode: 2 });
    push('wheel', 50, 50, { deltaY: 50, ctrlKey: true });
    expect([list.scrollX, list.scrollY]).toEqual([9, 255]);
  });
});

test('keys ease the focused view, add up, and pass on at its end', async () => {
  const { outer, inner } = addNested();
  await mouse.click(50, 50);
  await userEvent.keyboard('{ArrowDown}{ArrowDown}');
  drawn();
  expect(inner.scrollY).toBeGreaterThan(0);
  expect(inner.scrollY).toBeLessThan(80);
  const after = (...args) => (key(...args), settle(), [inner.scrollY, outer.scrollY]);
  expect([after('a'), after('End'), after('PageDown'), after(' ', { shiftKey: true }), after('Home')]).toEqual([
    [80, 0],
    [100, 0],
    [100, 87.5],
    [12.5, 87.5],
    [0, 87.5],
  ]);
});

describe('a bar', () => {
  const theme = { padding: 0, thumbColor: 'lime', activeThumbColor: 'white', trackColor: 'blue' };

  test('is themed, is dragged past the view’s edge, and keeps the pointer from the rows', async () => {
    const list = addList(20, { theme });
    const log = record(list.world.children, ['pointerover', 'pointerdown', 'pointertap']);
    await mouse.move(200, 150);
    expect([await colorAt(95, 12), await colorAt(95, 26), await colorAt(89, 12)]).toEqual([GREEN, BLUE, BLACK]);
    await mouse.down(95, 10);
    await mouse.move(40, 35);
    drawn();
    expect([list.scrollY, await colorAt(95, 37), await colorAt(95, 12)]).toEqual([100, WHITE, BLUE]);
    await mouse.move(200, 150);
    await mouse.up();
    await mouse.move(200, 20);
    settle();
    expect([list.scrollY, log, await colorAt(95, 90)]).toEqual([300, [], GREEN]);
    list.contentSize = { height: 50 };
    drawn();
    expect(await colorAt(95, 50)).toEqual(BLACK);
  });

  test('pages once for a click on its track, and as far as the pointer while that is held', () => {
    const list = addList(0, { contentSize: { width: 1000 } });
    push('pointerdown', 80, 95);
    push('pointerup', 80, 95);
    settle();
    expect(list.scrollX).toBe(87.5);
    push('pointerdown', 80, 95);
    engine.checking = false;
    for (let frame = 0; frame < 15; frame++) engine.frame(100);
    push('pointerup', 80, 95);
    settle();
    expect(list.scrollX).toBe(700);
  });
});

describe('a finger', () => {
  /** A swipe up from 50, 90, in steps of 10 that come 10 ms apart. */
  function swipe(steps, { restMs = 0 } = {}) {
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const send = (type, step, ms) => (
      (now += ms),
      push(type, 50, 90 - step * 10, { pointerType: 'touch', pointerId: 7 })
    );
    send('pointerdown', 0, 0);
    for (let step = 1; step <= steps; step++) send('pointermove', step, 10);
    send('pointerup', steps, restMs);
    clock.mockRestore();
  }

  test('taps a row, but cancels the press once it scrolls', async () => {
    const list = addList(20);
    const log = record(list.world.children, [
      'pointerdown',
      'pointercancel',
      'pointerupoutside',
      'pointerup',
      'pointertap',
    ]);
    await touch('Start', [1, 50, 85]);
    await touch('Move', [1, 50, 82]);
    await touch('End', [1, 50, 82]);
    expect([log.splice(0), list.scrollY]).toEqual([['row 4 pointerdown', 'row 4 pointerup', 'row 4 pointertap'], 0]);
    await touch('Start', [1, 50, 85]);
    await touch('Move', [1, 50, 55]);
    await touch('Move', [1, 55, 25]);
    await expect.poll(() => list.scrollY).toBeCloseTo(52);
    await touch('End', [1, 55, 25]);
    expect(log).toEqual(['row 4 pointerdown', 'row 4 pointercancel', 'row 4 pointerupoutside']);
  });

  test('flings it, unless it rested first, and the engine then sleeps', () => {
    const list = addList(0, { contentSize: { width: 5000, height: 5000 } });
    swipe(5, { restMs: 200 });
    settle();
    expect([list.scrollX, list.scrollY]).toEqual([0, 42]);
    swipe(5);
    settle();
    // A pixel a millisecond glides for 325, less the crawl at the end.
    expect(list.scrollY - 84).toBeGreaterThan(310);
    expect(list.scrollY - 84).toBeLessThan(325);
  });

  test('stops a glide without tapping the row that it lands on', () => {
    const list = addList(50);
    swipe(5);
    drawn();
    const [log, caught] = [record(list.world.children, ['pointerdown', 'pointerup', 'pointertap']), list.scrollY];
    swipe(0);
    settle();
    expect([caught > 42, list.scrollY, log]).toEqual([true, caught, []]);
  });

  test('stays on the content of a scaled view, and passes the rest outwards and to the page', async () => {
    lengthenPage();
    const { outer, inner } = addNested({ scale: 2, contentSize: { height: 105 } });
    inner.scrollY = 90;
    await touch('Start', [1, 50, 90]);
    for (const y of [60, 40, 30]) await touch('Move', [1, 50, y]);
    await expect.poll(() => [inner.scrollY, outer.scrollY, scrollY]).toEqual([100, 5, 22]);
    await touch('Cancel');
    settle();
    expect(scrollY).toBe(22);
  });
});

describe('revealing', () => {
  test('scrolls as little as it takes, smoothly if asked, and through nested views', () => {
    const { outer, inner } = addNested();
    const rows = inner.world.children;
    const after = (...args) => (inner.reveal(...args), inner.scrollY);
    expect([after(rows[2]), after(rows[6]), after(rows[5]), after(rows[1], { padding: 5 })]).toEqual([0, 40, 40, 15]);
    expect(after(rows[9], { smooth: true })).toBe(15);
    settle();
    expect(inner.scrollY).toBe(100);
    inner.y = 250;
    outer.reveal(rows[1]);
    expect([inner.scrollY, outer.scrollY]).toEqual([20, 170]);
  });

  test('happens to a node or an element that gets the focus', async () => {
    const { outer, inner } = addNested();
    const field = document.createElement('input');
    field.style.cssText = 'box-sizing: border-box; width: 50px; height: 30px';
    outer.world.addChild(new DOMContainer({ element: field, y: 300 }));
    inner.world.children[8].accessible = true;
    drawn();
    field.focus();
    expect(outer.scrollY).toBe(230);
    drawn();
    await userEvent.keyboard('a');
    await expect.poll(() => document.querySelector('button')).not.toBeNull();
    document.querySelector('button').focus();
    expect([inner.scrollY, outer.scrollY]).toEqual([80, 80]);
  });
});

test('bad input is refused, and destroying it in mid-scroll leaves its world and lets the engine sleep', () => {
  const list = addList(10);
  expect(() => (list.scrollY = NaN)).toThrow('ScrollView: scrollY is NaN');
  expect(() => list.scrollTo('end')).toThrow('x is "end"');
  expect(() => (list.contentSize = { height: -1 })).toThrow('contentSize.height is -1');
  expect(() => (list.direction = 'up')).toThrow('direction is "up". Use one of both, vertical, horizontal.');
  expect(() => (list.theme = { thumbColour: 'red' })).toThrow('a setting of its theme is "thumbColour"');
  expect(() => list.reveal(new Container({ label: 'stray' }))).toThrow(`it doesn't show "stray"`);
  expect(() => new ScrollView(worldOf())).toThrow('the options are a Container');
  list.scrollTo({ y: 100, smooth: true });
  drawn();
  list.destroy({ children: true });
  drawn();
  expect([list.world.destroyed, engine.renderTargets, engine.awakeBecause]).toEqual([false, [], []]);
});
