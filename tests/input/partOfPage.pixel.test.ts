import { EmbeddedWindow, showViewport, Viewport } from 'oriel/scene2d';
import { Container, DOMContainer } from 'pixi.js';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { testEngine } from '../support/engine';
import { mouse, setRatio } from './devices';
import { addButton, addElement, record } from './stage';

const CORNER = 'position:absolute;left:0;top:0;';
const html = (text) => Object.assign(document.createElement('div'), { innerHTML: text });

beforeEach(() => mouse.move(400, 300));

async function showIn(parent) {
  const engine = await testEngine({ width: 240, height: 160, scale: 1.5 });
  parent.append(engine.canvas);
  const viewport = new Viewport({ world: new Container() });
  showViewport(engine, viewport);
  return { engine, viewport, world: viewport.world };
}

test('an element lies at its node in a page that is written from right to left', async () => {
  const parent = Object.assign(addElement('div', CORNER), { dir: 'rtl' });
  const { engine, world } = await showIn(parent);
  const { element } = world.addChild(new DOMContainer({ element: html('abc'), x: 30, y: 20 }));
  engine.frame();
  const { x, y } = element.getBoundingClientRect();
  expect([x, y]).toEqual([30, 20]);
});

test('a panel of the page that covers the canvas keeps the pointer from the nodes under it', async () => {
  const { engine, world } = await showIn(addElement('div', CORNER));
  const button = addButton(world, 'button', 10, 10, { width: 100 });
  const log = record([button], ['pointerover', 'pointerout', 'pointermove', 'globalpointermove']);
  addElement('div', `${CORNER}width:50px;height:50px`);
  engine.frame();
  await mouse.move(20, 20);
  button.y++;
  engine.frame();
  expect(log.splice(0)).toEqual(['button globalpointermove']);
  await mouse.move(80, 20);
  await mouse.move(20, 20);
  expect(log.filter((line) => !line.includes('global'))).toEqual([
    'button pointerover',
    'button pointermove',
    'button pointerout',
  ]);
});

describe.each([1, 2])(
  'in %i closed shadow roots, a click is a click, and a release beside the canvas is outside',
  (depth) => {
    function createRoot() {
      let parent = addElement('div', `${CORNER}width:400px`);
      for (let level = 0; level < depth; level++)
        parent = parent.attachShadow({ mode: 'closed' }).appendChild(html(''));
      return parent;
    }

    async function expectClicks(world) {
      const log = record([addButton(world, 'button', 10, 10)], ['click', 'pointerupoutside']);
      await mouse.click(20, 20);
      await mouse.down(20, 20);
      await mouse.move(350, 20);
      await mouse.up();
      expect(log).toEqual(['button click', 'button pointerupoutside']);
    }

    test("on the engine's canvas", async () => expectClicks((await showIn(createRoot())).world));

    test('on a further canvas', async () => {
      const canvas = createRoot().appendChild(document.createElement('canvas'));
      const viewport = new Viewport({ world: new Container() });
      await showViewport(await testEngine(), viewport, { canvas }).ready;
      await expectClicks(viewport.world);
    });
  },
);

describe('a modal window', () => {
  function openDialog(engine, viewport) {
    const dialog = new EmbeddedWindow({ engine, modal: true, width: 120, height: 40 });
    onTestFinished(() => dialog.destroy());
    const { element } = dialog.world.addChild(new DOMContainer({ element: html('<input id="a"><input id="b">') }));
    dialog.open(viewport);
    engine.frame();
    element.firstChild.focus();
    return { dialog, field: element.firstChild };
  }

  test('keeps Tab inside, and closes on Escape, on a canvas in an iframe', async () => {
    const frame = addElement('iframe', `${CORNER}width:400px;height:300px`);
    frame.srcdoc = '<canvas></canvas><input id="outside">';
    await expect.poll(() => frame.contentDocument.querySelector('input')).not.toBeNull();
    const page = frame.contentDocument;
    const [engine, viewport] = [await testEngine(), new Viewport()];
    await showViewport(engine, viewport, { canvas: page.body.firstChild }).ready;
    const { dialog } = openDialog(engine, viewport);
    const stops = [];
    for (let press = 0; press < 3; press++) {
      await userEvent.keyboard('{Tab}');
      stops.push(page.activeElement.id);
    }
    expect(stops).toEqual(['b', 'a', 'b']);
    await userEvent.keyboard('{Escape}');
    expect(dialog.isOpen).toBe(false);
  });

  test('stays open for the Escape that ends a composition, as Safari sends it', async () => {
    const { engine, viewport } = await showIn(addElement('div', CORNER));
    const { dialog, field } = openDialog(engine, viewport);
    const isOpenAfter = (keyCode) => {
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', keyCode, bubbles: true }));
      return dialog.isOpen;
    };
    expect([229, 27].map(isOpenAfter)).toEqual([true, false]);
  });
});

test.each([
  ['has', ''],
  ['lacks, as Safari 16 does,', 'contain-intrinsic-size: none !important'],
])(
  'a canvas that no CSS sizes keeps its size at a ratio of 2, in a browser that %s intrinsic sizes',
  async (_, rule) => {
    await setRatio(2);
    addElement('style').textContent = `canvas { ${rule} }`;
    const engine = await testEngine({ scale: undefined });
    const canvas = Object.assign(addElement('canvas', CORNER), { width: 120, height: 40 });
    const shown = showViewport(engine, new Viewport(), { canvas });
    await shown.ready;
    for (let count = 0; count < 3; count++) engine.frame();
    expect([canvas.clientWidth, canvas.clientHeight, canvas.width]).toEqual([120, 40, 240]);
    shown.destroy();
    expect([canvas.style.width, canvas.width]).toEqual(['', 120]);
  },
);
