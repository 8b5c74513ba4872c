import { Camera2D, EmbeddedWindow, inputOf, ScrollView } from 'oriel/scene2d';
import { Container, Rectangle } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { mouse, touch } from './devices';
import { addButton, addElement, addPanel, engine, record, ui, useStage, windowViewport } from './stage';

useStage(1.5);

const named = (accessibleTitle, more = {}) => ({ accessible: true, accessibleTitle, ...more });
const addNamed = (parent, name, x, y, more = {}) => addButton(parent, name, x, y, named(name, more));
const elements = () => [...document.querySelectorAll('[data-oriel] [tabindex]')];
const titles = () => elements().map(({ title }) => title);
const expectTitles = (...expected) => (engine.frame(), expect.poll(titles).toEqual(expected));

function rectOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map((value) => Math.round(value * 10) / 10);
}

async function tab(options = {}) {
  await userEvent.tab(options);
  return document.activeElement.title;
}

/** Draws a frame, and has the next Tab go on from the canvas. */
async function clickCanvas() {
  engine.frame();
  await mouse.click(235, 155);
}

/** What Chromium tells a screen reader of the test's page, as nested lists of "role name". */
async function accessibilityTree() {
  const { frameTree } = await cdp().send('Page.getFrameTree');
  const { frame } = frameTree.childFrames.find((child) => child.frame.url === location.href);
  const { nodes } = await cdp().send('Accessibility.getFullAXTree', { frameId: frame.id });
  const read = ({ ignored, role, name, childIds = [] }) => {
    const children = childIds.flatMap((id) => read(nodes.find(({ nodeId }) => nodeId === id) ?? {}));
    if (ignored || !name?.value || /Text|RootWebArea/.test(role.value)) return children;
    return [`${role.value} ${name.value}`, ...(children.length > 0 ? [children] : [])];
  };
  return read(nodes[0]);
}

describe("Chromium's accessibility tree", () => {
  test('has the nodes with no Tab and after the mouse has moved, nested through containers', async () => {
    addButton(ui, 'heading', 0, 0, { accessible: true, accessibleType: 'h1', accessibleText: '<b>Plan</b>' });
    const { world } = addPanel(ui, { y: 30, ...named('Board', { accessibleType: 'section' }) });
    const card = world.addChild(new Container(named('Card')));
    addNamed(card.addChild(new Container()), 'x', 10, 10, { accessibleHint: 'Close' });
    addButton(world, 'Labelled', 500, 500, { accessible: true });
    const tree = [
      'heading <b>Plan</b>',
      'region Board',
      ['group Card', ['button Card', 'button Close'], 'button Labelled'],
    ];
    engine.frame();
    await expect.poll(accessibilityTree).toEqual(tree);
    await mouse.move(20, 50);
    await mouse.move(200, 100);
    engine.frame();
    expect(await accessibilityTree()).toEqual(tree);
  });

  test('follows edits of what a node says, which wake the engine for only a moment', async () => {
    const group = ui.addChild(new Container());
    const node = addNamed(group, 'Play', 0, 0);
    engine.start();
    onTestFinished(() => void engine.stop());
    const after = async (edit, ...tree) => {
      edit();
      await expect.poll(accessibilityTree).toEqual(tree);
      await expect.poll(() => engine.awakeBecause).toEqual([]);
    };
    await after(() => {}, 'button Play');
    await after(() => (node.accessibleTitle = 'Pause'), 'button Pause');
    await after(() => (node.accessibleHint = 'Hold'), 'button Hold');
    await after(() => (node.accessibleType = 'nav'), 'navigation Hold');
    await after(() => (node.accessible = false));
    await after(() => (node.accessible = true), 'navigation Hold');
    await after(() => (group.accessibleChildren = false));
    await after(() => (group.accessibleChildren = true), 'navigation Hold');
    await after(() => node.destroy());
  });
});

describe('accessible nodes', () => {
  test('Tab reaches them at any depth, in order, with their outlines in place, and Enter clicks them', async () => {
    addNamed(ui, 'first', 0, 0);
    const outer = addPanel(ui, { x: 20, y: 20, width: 100, height: 60, scale: 2 });
    const { panel, viewport, world } = addPanel(outer.world, { x: 10, width: 80, height: 60 });
    const inner = addNamed(world, 'inner', 10, 10);
    const hitArea = new Rectangle(-5, 0, 10, 5);
    const area = world.addChild(new Container({ x: 50, y: 40, hitArea, eventMode: 'static', ...named('area') }));
    Object.assign(panel, { label: 'panel', eventMode: 'static' });
    const log = record([inner, panel], ['click']);
    const next = async () => [await tab(), ...rectOf(document.activeElement)];
    await clickCanvas();

    expect(await next()).toEqual(['first', 0, 0, 20, 20]);
    expect(await next()).toEqual(['inner', 60, 40, 40, 40]);
    expect(inputOf(engine).focused === viewport).toBe(true);
    viewport.canvasTransform.translate(5, 0);
    engine.frame();
    expect(rectOf(document.activeElement)).toEqual([70, 40, 40, 40]);
    await userEvent.keyboard('{Enter}');
    expect(log).toEqual(['inner click', 'panel click']);
    expect(await next()).toEqual(['area', 140, 100, 20, 10]);
    hitArea.width = 15;
    engine.frame();
    expect(rectOf(document.activeElement)).toEqual([140, 100, 30, 10]);

    area.accessible = false;
    await expectTitles('first', 'inner');
    expect(document.activeElement).toBe(engine.canvas);
    panel.inputEnabled = false;
    await expectTitles('first');
  });

  test('their elements keep nothing from the mouse or a finger', async () => {
    const log = record([addNamed(ui, 'button', 10, 10)], ['pointerover', 'pointerdown', 'pointertap']);
    await expectTitles('button');
    await mouse.click(20, 20);
    await touch('Start', [1, 20, 20]);
    await touch('End', [1, 20, 20]);
    const once = ['button pointerover', 'button pointerdown', 'button pointertap'];
    expect(log).toEqual([...once, ...once]);
  });

  test('Enter on one submits no form around the canvas', async () => {
    const form = addElement('form');
    let submissions = 0;
    form.onsubmit = () => (submissions++, false);
    form.append(engine.canvas);
    onTestFinished(() => void document.body.append(engine.canvas));
    const log = record([addNamed(ui, 'button', 10, 10)], ['click']);
    await clickCanvas();
    await tab();
    await userEvent.keyboard('{Enter}');
    expect([log, submissions]).toEqual([['button click'], 0]);
  });

  test('one whose class declares the fields is heard too', async () => {
    class Button extends Container {
      accessible = false;
      accessibleTitle = 'Old';
    }
    const node = ui.addChild(new Button());
    await expectTitles();
    node.accessible = true;
    await expectTitles('Old');
    node.accessibleTitle = 'New';
    await expectTitles('New');
  });

  test('the one with the focus is brought into view by each camera and scroll view around it', async () => {
    const [outerCamera, innerCamera] = [1, 2].map((zoom) => new Camera2D({ anchor: { x: 0, y: 0 }, zoom }));
    const outer = addPanel(ui, { camera: outerCamera, width: 200, height: 140 });
    addNamed(outer.world, 'near', 10, 10);
    const list = outer.world.addChild(new ScrollView({ engine, x: 900, width: 120, height: 100 }));
    const inner = addPanel(list.world, { camera: innerCamera, y: 600 });
    addNamed(inner.world, 'far', -3000, 2000);
    await clickCanvas();
    expect([await tab(), outerCamera.position.x, outerCamera.position.y]).toEqual(['near', 0, 0]);
    expect([await tab(), ...rectOf(document.activeElement)]).toEqual(['far', 156, 60, 40, 40]);
    engine.frame();
    expect(inputOf(engine).hitTest({ x: 176, y: 80 }).label).toBe('far');
    expect([await tab({ shift: true }), ...rectOf(document.activeElement)]).toEqual(['near', 4, 10, 20, 20]);
  });
});

describe('of 10,000 accessible nodes', () => {
  function addRows(world) {
    const list = world.addChild(new Container(named('list', { accessibleType: 'ul', tabIndex: -1 })));
    return Array.from({ length: 10_000 }, (_, at) => addNamed(list, `${at}`, 0, at * 30));
  }

  test('only those near the view are elements, with the first and the last', async () => {
    const camera = (windowViewport.camera = new Camera2D({ position: { x: 0, y: 150_000 } }));
    addRows(ui);
    const has = (...wanted) => wanted.map((title) => titles().includes(title));
    engine.frame();
    await expect
      .poll(() => has('list', '0', '100', '4900', '5100', '8000', '9999'))
      .toEqual([true, true, false, true, true, false, true]);
    camera.position.y = 240_000;
    engine.frame();
    await expect.poll(() => has('5000', '8000')).toEqual([false, true]);
    expect(elements().length).toBeLessThan(265);
  });

  test('Tab reaches each in order, however far apart they lie, and passes those with a tabIndex of -1', async () => {
    windowViewport.camera = new Camera2D({ position: { x: 0, y: 150_000 } });
    const rows = addRows(ui);
    rows[1].y = 200_000;
    rows[2].y = 100_000;
    for (const row of rows.slice(3, 9998)) row.tabIndex = -1;
    await clickCanvas();
    const visited = [];
    for (const shift of [false, false, false, false, false, true, true, true]) {
      visited.push(await tab({ shift }));
      const [, y] = rectOf(document.activeElement);
      expect(y >= 0 && y <= 140, `${visited.at(-1)} is at ${y}`).toBe(true);
    }
    expect(visited).toEqual(['0', '1', '2', '9998', '9999', '9998', '2', '1']);
  });

  test('focusNode gives any the focus, and Tab goes round them in a modal window', async () => {
    const dialog = new EmbeddedWindow({ engine, modal: true, width: 100, height: 100 });
    onTestFinished(() => dialog.destroy());
    const rows = addRows(dialog.world);
    addNamed(ui, 'behind', 0, 0);
    dialog.open(windowViewport);
    dialog.focusNode(rows[9998]);
    expect([document.activeElement.title, await tab(), await tab(), await tab()]).toEqual(['9998', '9999', '0', '1']);
  });
});
