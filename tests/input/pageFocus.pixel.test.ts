import { inputOf, showViewport, Viewport } from 'oriel/scene2d';
import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { testEngine } from '../support/engine';
import { mouse } from './devices';
import { addElement, addPanel, engine, pinToCorner, ui, useStage, windowViewport } from './stage';

useStage();

function logKeys({ input }, types = ['keydown']) {
  const log = [];
  for (const type of types) input.on(type, (event) => log.push(event ? `${type.slice(3)} ${event.key}` : type));
  return log;
}

test.each(['dialog', 'div'])('keys arrive after a click on a canvas in a focusable %s', async (tag) => {
  const holder = addElement(tag, 'position:fixed;inset:0;margin:0;padding:0;border:0;width:400px;height:300px');
  onTestFinished(() => pinToCorner(engine.canvas));
  holder.append(engine.canvas);
  if (tag === 'dialog') holder.showModal();
  else holder.tabIndex = -1;
  const log = logKeys(windowViewport);
  await mouse.click(50, 50);
  await userEvent.keyboard('a');
  expect(getComputedStyle(engine.canvas).outlineStyle).toBe('none');
  await mouse.click(300, 200);
  await userEvent.keyboard('b');
  expect(log).toEqual(['down a']);
});

test('a click elsewhere in the page takes the keys away, and a click or focus() brings them back', async () => {
  const { viewport } = addPanel(ui);
  const log = logKeys(viewport, ['keydown', 'keyup', 'focus', 'blur']);
  engine.frame();
  await mouse.click(50, 50);
  await userEvent.keyboard('{a>}');
  await mouse.click(400, 300);
  await userEvent.keyboard('{/a}b');
  expect(log.splice(0)).toEqual(['focus', 'down a', 'blur', 'up a']);
  inputOf(engine).focus(viewport);
  await userEvent.keyboard('c');
  expect(log.splice(0)).toEqual(['focus', 'down c', 'up c']);

  const field = addElement('input', 'position:absolute;left:300px;top:0');
  await mouse.click(310, 10);
  inputOf(engine).focus(viewport);
  await userEvent.keyboard('d');
  expect([field.value, log.includes('down d')]).toEqual(['d', false]);
});

test('a new engine hears keys before any click, and of two engines the one that was clicked does', async () => {
  const other = await testEngine();
  addElement('div', 'position:absolute;left:300px;top:0').append(other.canvas);
  const viewport = new Viewport();
  showViewport(other, viewport);
  const logs = [viewport, windowViewport].map((each) => logKeys(each));
  await mouse.click(50, 50);
  await userEvent.keyboard('a');
  await mouse.click(310, 10);
  await userEvent.keyboard('b');
  expect(logs).toEqual([['down b'], ['down a']]);
  other.destroy();

  const fresh = await testEngine();
  addElement('div').append(fresh.canvas);
  showViewport(fresh, viewport);
  await userEvent.keyboard('c');
  expect(logs).toEqual([['down b', 'down c'], ['down a']]);
});

test('a key that comes up unreported while Cmd is down is released at its next press, or with Cmd', async () => {
  const log = logKeys(windowViewport, ['keydown', 'keyup']);
  const listening = new AbortController();
  onTestFinished(() => listening.abort());
  const asOnMac = (event) => event.metaKey && event.key === 'z' && event.stopPropagation();
  addEventListener('keyup', asOnMac, { capture: true, signal: listening.signal });
  await mouse.click(50, 50);
  await userEvent.keyboard('{Alt>}{Meta>}zz{/Meta}{/Alt}');
  expect.soft(log.join(), 'the keys').toBe('down Alt,down Meta,down z,up z,down z,up z,up Meta,up Alt');
});
