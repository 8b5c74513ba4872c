import { inputOf, showViewport, Viewport } from 'oriel/scene2d';
import { DOMContainer } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { testEngine } from '../support/engine';
import { box, readCanvas, pixelAt, RED } from '../support/pixels';
import { mouse, RATIOS, setRatio } from './devices';
import { addElement, engine, painted, pinToCorner, SIZE, ui, useStage, windowViewport } from './stage';

useStage();

test.each(RATIOS)('at a ratio of %s, the pointer and elements follow every style of the canvas', async (ratio) => {
  await setRatio(ratio);
  engine.resize(SIZE.width, SIZE.height, ratio);
  const { canvas } = engine;
  const { cssText } = canvas.style;
  onTestFinished(() => {
    canvas.style.cssText = cssText;
    pinToCorner(canvas);
    engine.resize(SIZE.width, SIZE.height, 1);
  });
  const element = Object.assign(document.createElement('div'), { style: 'width:2px;height:2px' });
  ui.addChild(new DOMContainer({ element, x: 90, y: 80, anchor: 0.5 }));
  let pressed;
  windowViewport.input.on('pointerdown', ({ global }) => (pressed = global));

  // The canvas's style, its parent's, and where a point of its picture then is in its border box.
  for (const [style, parentStyle, toBox] of [
    ['border:7px solid;padding:3px 0 9px 11px', '', (x, y) => [x + 18, y + 10]],
    ['box-sizing:border-box;width:140px;height:100px;border:10px solid', '', (x, y) => [x / 2 + 10, y / 2 + 10]],
    ['width:120px;height:200px;object-fit:contain', '', (x, y) => [x / 2, y / 2 + 60]],
    ['width:200px;object-fit:cover;object-position:right -30px top 0', '', (x, y) => [x - 10, y]],
    ['width:300px;height:200px;object-fit:none;object-position:0 0', '', (x, y) => [x * ratio, y * ratio]],
    ['transform:rotate(200deg) skewX(10deg);border:5px solid', '', (x, y) => [x + 5, y + 5]],
    ['padding:4px;scale:-1 0.8', 'rotate:-35deg;scale:0.9 0.7', (x, y) => [x + 4, y + 4]],
    ['', 'zoom:0.75;transform:rotate(90deg)', (x, y) => [x, y]],
  ]) {
    const parent = addElement('div', `position:absolute;left:120px;top:120px;width:240px;height:160px;${parentStyle}`);
    // The browser itself says where a point is, through a twin of the canvas that can hold a mark.
    const twin = addElement('div', `${cssText};${style};visibility:hidden`, parent);
    const inPage = (x, y) => {
      const [left, top] = toBox(x, y);
      const css = `position:absolute;left:${left - twin.clientLeft}px;top:${top - twin.clientTop}px`;
      return addElement('div', css, twin).getBoundingClientRect();
    };
    parent.append(canvas);
    canvas.style.cssText = `${cssText};${style}`;
    engine.frame();
    const point = inPage(30, 20);
    await mouse.click(point.x, point.y);
    const { x, y, width, height } = element.getBoundingClientRect();
    const offBy = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const errors = [
      offBy(pressed, { x: 30, y: 20 }),
      offBy(inputOf(engine).worldToPage(windowViewport, { x: 30, y: 20 }), point),
      offBy({ x: x + width / 2, y: y + height / 2 }, inPage(90, 80)),
    ];
    expect(Math.max(...errors), `${style} ${parentStyle}: ${errors}`).toBeLessThan(0.1);
    parent.remove();
  }
});

describe('an engine that is resized', () => {
  test('it fills a parent that has no height of its own, shrinks with it, and sleeps', async () => {
    await setRatio(1.25);
    const column = addElement('div', 'display:flex;flex-direction:column;width:100px;height:90px');
    const parent = addElement('div', 'flex:1;padding:5px', column);
    const own = await testEngine({ resizeTo: parent, scale: undefined });
    parent.append(own.canvas);
    own.start();
    const settlesAt = async (width, height) => {
      await expect.poll(() => [own.window.size, own.awakeBecause]).toEqual([{ width, height }, []]);
      for (let frame = 0; frame < 3; frame++) await painted();
      expect(own.window.size).toEqual({ width, height });
    };
    await settlesAt(90, 80);
    column.style.height = '50px';
    await settlesAt(90, 40);
    column.style.cssText = 'width:60px';
    parent.style.minHeight = '33px';
    await settlesAt(50, 33);
    own.destroy();
    expect(parent.style.contain).toBe('');
  });

  test('from a ResizeObserver, it has its picture again before the page is painted', async () => {
    const parent = addElement('div', 'width:40px;height:40px');
    const own = await testEngine();
    parent.append(own.canvas);
    showViewport(own, new Viewport({ world: box('red', 0, 0, 200) }));
    own.start();
    await own.nextFrame();
    const seen = await new Promise((resolve) => {
      const resizer = new ResizeObserver(() => own.resize(90, 70));
      // Observers run in order of creation, and nothing of the engine's can run between the last and the painting.
      const reader = new ResizeObserver(() => resolve(readCanvas(own.canvas)));
      for (const observer of [resizer, reader]) observer.observe(parent);
      onTestFinished(() => [resizer, reader].forEach((observer) => observer.disconnect()));
    });
    expect([seen.width, pixelAt(seen, 85, 65)]).toEqual([90, RED]);
  });
});
