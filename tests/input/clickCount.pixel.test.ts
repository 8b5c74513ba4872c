import { inputOf } from 'oriel/scene2d';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addButton, addPanel, engine, ui, useStage, windowViewport } from './stage';

useStage();

function countsOn(node, type = 'pointertap') {
  const counts = [];
  node.on(type, ({ detail }) => counts.push(detail));
  engine.frame();
  return counts;
}

let lastFinger = 10;

/** A press that the device made at `time`, whenever it is that the page hears of it. */
function click(time, x, y, { pointerType = 'mouse', button = 0, releaseX = x } = {}) {
  const pointerId = pointerType === 'touch' ? ++lastFinger : 1;
  const send = (type, clientX, buttons) => {
    const init = { pointerId, pointerType, button, buttons, clientX, clientY: y, bubbles: true, cancelable: true };
    engine.canvas.dispatchEvent(Object.defineProperty(new PointerEvent(type, init), 'timeStamp', { value: time }));
  };
  send('pointerdown', x, button ? 2 : 1);
  send('pointerup', releaseX, 0);
}

test('clicks within half a second of each other are counted, in a container too', () => {
  const button = addButton(addPanel(ui, { scale: 2 }).world, 'button', 0, 0);
  const [taps, clicks] = [countsOn(button), countsOn(button, 'click')];
  for (const time of [0, 400, 800, 1400, 1500]) click(time, 10, 10);
  expect(taps).toEqual([1, 2, 3, 1, 2]);
  expect(clicks).toEqual(taps);
});

test('a double click is one even if a slow frame comes between its clicks', () => {
  const counts = countsOn(addButton(ui, 'button', 0, 0));
  click(0, 10, 10);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 2000);
  onTestFinished(() => clock.mockRestore());
  click(100, 10, 10);
  expect(counts).toEqual([1, 2]);
});

test('two taps are a double tap, though each has its own pointerId and they land a little apart', () => {
  const counts = countsOn(addButton(ui, 'button', 0, 0, { width: 200 }));
  [10, 25, 150].forEach((x, index) => click(index * 250, x, 10, { pointerType: 'touch' }));
  expect(counts).toEqual([1, 2, 1]);
});

test('a click in another place, with another button or on another node begins a new count', () => {
  const counts = countsOn(Object.assign(ui, { eventMode: 'static' }));
  addButton(ui, 'wide', 0, 0, { width: 100 });
  addButton(ui, 'beside', 100, 0);
  engine.frame();
  click(0, 10, 10);
  click(10, 99, 10);
  click(20, 99, 10, { button: 2 });
  click(30, 101, 10, { button: 2 });
  expect(counts).toEqual([1, 1, 1, 1]);
});

test('a drag that follows a click at once, or comes just before one, makes no double click', () => {
  const counts = countsOn(addButton(ui, 'button', 0, 0, { width: 200 }));
  click(0, 10, 10);
  click(200, 10, 10, { releaseX: 60 });
  click(1000, 10, 10, { releaseX: 60 });
  click(1200, 10, 10);
  expect(counts).toEqual([1, 1, 1, 1]);
});

test('clicks that are pushed by hand are counted by the time of the push', () => {
  const counts = countsOn(addButton(ui, 'button', 0, 0));
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  for (const time of [1000, 1300, 2000]) {
    clock.mockReturnValue(time);
    for (const type of ['pointerdown', 'pointerup']) inputOf(engine).push(windowViewport, { type, x: 10, y: 10 });
  }
  expect(counts).toEqual([1, 2, 1]);
});
