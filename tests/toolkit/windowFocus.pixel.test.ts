import { Camera2D, EmbeddedWindow, inputOf, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, DOMContainer } from 'pixi.js';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mouse, touch } from '../input/devices';
import { addButton, pinToCorner, record } from '../input/stage';
import { sharedStage, worldOf } from './stage';

const { engine, root, show, drawn } = await sharedStage();
pinToCorner(engine.canvas);
beforeEach(() => {
  engine.resize(240, 160);
  inputOf(engine).focus(null);
});

function create(options = {}) {
  const window = new EmbeddedWindow({ engine, width: 80, height: 40, x: 10, y: 10, ...options });
  onTestFinished(() => window.destroy());
  return window;
}
const html = (text) => Object.assign(document.createElement('div'), { innerHTML: text });
function addToPage(text) {
  const element = document.body.appendChild(html(text));
  element.style.marginTop = '200px';
  onTestFinished(() => element.remove());
  return element.firstChild;
}
const addElement = (world, text) => world.addChild(new DOMContainer({ element: html(text) })).element.firstChild;
const active = () => document.activeElement.title || document.activeElement.id;
async function press(keys) {
  await userEvent.keyboard(keys);
  drawn();
  return active();
}

describe('a modal window', () => {
  test('keeps Tab inside, in the order of its tree, and gives the page’s focus back when Escape closes it', async () => {
    const outside = addToPage('<input id="outside"><input id="next">');
    const dialog = create({ modal: true });
    addElement(
      dialog.world,
      '<input id="name"><input disabled><input type="radio" name="r" id="r" checked><input type="radio" name="r">',
    );
    addButton(dialog.world, 'ok', 0, 20, { accessible: true, accessibleTitle: 'ok' });
    addButton(root().world, 'under', 200, 0, { accessible: true, accessibleTitle: 'under' });
    outside.focus();
    dialog.open(root());
    drawn();
    const visited = [];
    for (let count = 0; count < 4; count++) visited.push(await press('{Tab}'));
    for (let count = 0; count < 2; count++) visited.push(await press('{Shift>}{Tab}{/Shift}'));
    expect(visited).toEqual(['name', 'r', 'ok', 'name', 'ok', 'r']);
    expect([await press('{Escape}'), dialog.isOpen]).toEqual(['outside', false]);
    expect(await press('{Tab}')).toBe('next');
  });

  test('holds Tab with nothing to focus, and gives the focus back to an element that it blocked', async () => {
    addToPage('<input id="outside">');
    const field = addElement(root().world, '<input id="field">');
    drawn();
    field.focus();
    const dialog = create({ modal: true }).open(root());
    drawn();
    expect([await press('{Tab}'), dialog.hasFocus]).toEqual(['', true]);
    dialog.close();
    drawn();
    expect(active()).toBe('field');
  });

  test('closes on Escape wherever the focus is, the front one first, unless the key was used', async () => {
    const [host, other] = [new Viewport(), new Viewport()];
    show(host, { width: 120, height: 120 });
    show(other, { x: 130 });
    const [first, second, third] = [0, 1, 2].map(() => create({ modal: true }).open(host));
    const open = () => [first, second, third].filter(({ isOpen }) => isOpen).length;
    drawn();
    inputOf(engine).focus(other);
    await press('{Escape}');
    expect(open()).toBe(2);
    const outside = addToPage('<input>');
    outside.focus();
    outside.addEventListener('keydown', (event) => event.preventDefault(), { once: true });
    await press('{Escape}');
    expect(open()).toBe(2);
    await press('{Escape}');
    expect([open(), first.isOpen]).toEqual([1, true]);
    first.closable = false;
    await press('{Escape}');
    expect(open()).toBe(1);
  });
});

describe('focusNode', () => {
  function opened(modal = true) {
    const dialog = create({ modal, title: 'Ask' });
    const nodes = ['yes', 'no', 'help'].map((name, at) =>
      addButton(dialog.world, name, at * 20, 0, { accessible: true, accessibleTitle: name }),
    );
    dialog.open(root());
    drawn();
    return { dialog, nodes };
  }

  test('gives the page’s focus to an accessible node, and Tab goes on from there', async () => {
    const { dialog, nodes } = opened();
    dialog.focusNode(nodes[1]);
    expect([active(), await press('{Tab}')]).toEqual(['no', 'help']);
  });

  test('gives the window the keys for a node that isn’t accessible, unless a modal window blocks it', () => {
    const { dialog, nodes } = opened(false);
    inputOf(engine).focus(null);
    nodes[0].accessible = false;
    dialog.focusNode(nodes[0]);
    expect([dialog.hasFocus, document.activeElement === engine.canvas]).toEqual([true, true]);
    const front = create({ modal: true }).open(root());
    dialog.focusNode(nodes[1]);
    expect([front.hasFocus, document.activeElement === engine.canvas]).toEqual([true, true]);
  });

  test('refuses what is not a node of the window', () => {
    const { dialog } = opened();
    expect(() => dialog.focusNode(new Container({ label: 'stray' }))).toThrow(/"Ask" doesn't show "stray"/);
    expect(() => dialog.focusNode(null)).toThrow(/"Ask".*null.*Give a Pixi node/);
  });
});

describe('a popup', () => {
  function opened() {
    const camera = new Camera2D({ anchor: { x: 0, y: 0 } });
    const anchor = addButton(new Container(), 'anchor', 10, 10);
    const panel = show(new Viewport({ world: anchor.parent, camera }), { width: 100, height: 100 });
    show(new Viewport({ world: anchor.parent }), { x: 140 });
    drawn();
    const menu = create({ popup: true, width: 20, height: 20 }).open(root(), { anchor });
    drawn();
    return { camera, anchor, panel, menu };
  }

  test('follows its anchor in the same frame, through the view that it opened in, and lets the engine sleep', () => {
    const { camera, anchor, panel, menu } = opened();
    anchor.x += 5;
    panel.y += 3;
    camera.position.x = -20;
    drawn();
    expect([menu.x, menu.y, drawn(), engine.awakeBecause]).toEqual([35, 33, [], []]);
  });

  test.each([
    ['is hidden', ({ anchor }) => (anchor.visible = false)],
    ['is destroyed', ({ anchor }) => anchor.destroy()],
    ['leaves its view', ({ camera }) => (camera.position.y = 50)],
    ['loses its container', ({ panel }) => panel.removeFromParent()],
  ])('closes when its anchor %s', (_, edit) => {
    const scene = opened();
    edit(scene);
    drawn();
    expect(scene.menu.isOpen).toBe(false);
  });

  test('closes on Escape in an element inside it', async () => {
    const { menu } = opened();
    const field = addElement(menu.world, '<input>');
    drawn();
    field.focus();
    await press('{Escape}');
    expect(menu.isOpen).toBe(false);
  });
});

test('dragging a window hovers nothing in it, until the drag ends', async () => {
  const window = create().open(root());
  const log = record([addButton(window.world, 'button', 0, 0, { width: 80, height: 40 })], ['pointerover']);
  drawn();
  await mouse.down(30, 20);
  await mouse.move(30, 50);
  drawn();
  await mouse.up();
  expect([log, window.y]).toEqual([[], 40]);
  await mouse.move(30, 80);
  expect([log, window.y]).toEqual([['button pointerover'], 40]);
});

test('a window whose drag is cancelled goes back', async () => {
  const window = create().open(root());
  drawn();
  await touch('Start', [1, 30, 20]);
  await touch('Move', [1, 50, 60]);
  expect([window.x, window.y]).toEqual([30, 50]);
  await touch('Cancel');
  expect([window.x, window.y]).toEqual([10, 10]);
});

test('of two windows that share a world, only the one that was clicked has the focus', async () => {
  const inner = new Viewport();
  const world = worldOf(new ViewportContainer({ engine, viewport: inner, width: 40, height: 40, clearColor: 'red' }));
  const windows = [10, 120].map((x) => create({ world, x }).open(root()));
  drawn();
  for (const [x, expected] of [
    [130, [false, true]],
    [20, [true, false]],
  ]) {
    await mouse.click(x, 50);
    expect([inputOf(engine).focused === inner, windows.map(({ hasFocus }) => hasFocus)]).toEqual([true, expected]);
  }
});
