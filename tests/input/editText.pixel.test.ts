import { editText, inputOf } from 'oriel/scene2d';
import { Container, Matrix, Sprite, Text } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { difference } from '../support/pixels';
import { mouse, setRatio, touch } from './devices';
import { addPanel, engine, ui, useStage } from './stage';

useStage(1.5);

const addText = (parent, text = 'Plan', style = {}) =>
  parent.addChild(new Text({ text, x: 10, y: 10, style: { fontSize: 16, fill: 'white', ...style } }));
const field = () => document.activeElement.shadowRoot?.activeElement;
const picture = () => (engine.frame(), engine.window.read());

function edit(text, options = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  engine.frame();
  return editText(engine, text, { signal: stop.signal, ...options });
}

test('the text follows what is typed, which stays text, and Enter commits', async () => {
  const text = addText(ui);
  const keys = vi.fn();
  inputOf(engine).on('keydown', keys);
  const result = edit(text);
  await userEvent.keyboard('<b>x');
  expect(text.text).toBe('<b>x');
  await userEvent.keyboard('{Enter}');
  expect([await result, keys.mock.calls.length, document.activeElement]).toEqual(['<b>x', 0, engine.canvas]);
  expect(document.querySelector('[data-oriel]')).toBeNull();
});

test('onInput hears each change, and an accessible node gets the focus back', async () => {
  const text = Object.assign(addText(ui), { accessible: true, accessibleTitle: 'Title' });
  engine.frame();
  await mouse.click(200, 100);
  await userEvent.tab();
  const heard = [];
  const result = edit(text, { onInput: (typed) => heard.push([typed, text.text]) });
  await userEvent.keyboard('ab{Enter}');
  await result;
  expect([heard.join(' '), document.activeElement.title]).toEqual(['a,a ab,ab', 'Title']);
  text.destroy();
  engine.frame();
  await expect.poll(() => document.querySelector('[data-oriel]')).toBeNull();
});

test('the browser undoes, and Escape puts the old text back', async () => {
  const text = addText(ui);
  const result = edit(text);
  await userEvent.keyboard('{End}s');
  expect(text.text).toBe('Plans');
  // WebKit on Linux has no key for it.
  document.execCommand('undo');
  expect(text.text).toBe('Plan');
  await userEvent.keyboard('new{Escape}');
  expect([await result, text.text]).toEqual([null, 'Plan']);
});

test('a text that wraps takes new lines, and a press elsewhere commits it', async () => {
  const result = edit(addText(ui, 'a', { wordWrap: true, wordWrapWidth: 100 }));
  await userEvent.keyboard('one{Enter}two');
  await mouse.click(15, 15);
  expect(field()).toBeDefined();
  await mouse.click(200, 140);
  expect(await result).toBe('one\ntwo');
});

test('no pixel changes as it begins or ends, and the field lies on the letters, however they are seen', async () => {
  await setRatio(1.5);
  engine.resize(240, 160, 1.5);
  onTestFinished(() => engine.resize(240, 160, 1));
  const world = new Container();
  const text = addText(world, 'Quarterly review');
  addPanel(ui, { world });
  const canvasTransform = new Matrix().scale(0.7, 0.7).rotate(0.3);
  const { panel } = addPanel(ui, { world, canvasTransform, x: 110, y: 20, width: 130 });
  const before = await picture();
  const result = edit(text, { container: panel });
  expect(difference(await picture(), before)).toBeNull();
  const caretAt = async (x) => {
    const point = inputOf(engine).worldToPage(panel, { x: text.x + x, y: text.y + 9 });
    await mouse.click(point.x, point.y);
    return field().selectionStart;
  };
  const prefix = new Text({ text: 'Quarterly', style: text.style }).width;
  expect([await caretAt(1), await caretAt(prefix), await caretAt(text.width)]).toEqual([0, 9, 16]);
  await userEvent.keyboard('{Enter}');
  await result;
  expect([difference(await picture(), before), engine.awakeBecause]).toEqual([null, []]);
});

test('neither Escape nor a press ends it during a composition', async () => {
  const text = addText(ui);
  const result = edit(text);
  await cdp().send('Input.imeSetComposition', { text: 'にほ', selectionStart: 2, selectionEnd: 2 });
  expect(text.text).toBe('にほ');
  field().dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true }));
  await mouse.click(200, 140);
  await cdp().send('Input.insertText', { text: '日本' });
  await userEvent.keyboard('{Enter}');
  expect(await result).toBe('日本');
});

test.each(['mouse', 'finger'])('it can begin as a %s goes down, and keeps the focus', async (device) => {
  const text = Object.assign(addText(ui), { eventMode: 'static' });
  let result;
  // The field lies elsewhere than the press.
  ui.addChild(new Sprite({ x: 100, y: 100, width: 30, height: 30, eventMode: 'static' })).once(
    'pointerdown',
    () => (result = edit(text)),
  );
  engine.frame();
  if (device === 'mouse') await mouse.click(110, 110);
  else for (const phase of ['Start', 'End']) await touch(phase, [1, 110, 110]);
  await userEvent.keyboard('typed{Enter}');
  expect(await result).toBe('typed');
});

test('it ends when its signal aborts, its text is hidden or destroyed, or another begins', async () => {
  const [first, second] = [addText(ui), addText(ui, 'Other')];
  const stop = new AbortController();
  const results = [edit(first), edit(second, { signal: stop.signal })];
  stop.abort();
  results.push(edit(first));
  first.visible = false;
  results.push(edit(second));
  second.destroy();
  expect(await Promise.all(results)).toEqual(['Plan', null, 'Plan', null]);
});

test('it refuses what is no text, or is not shown', async () => {
  await expect(editText(engine, 'Plan')).rejects.toThrow("editText: text is Plan. Give one of Pixi's Text nodes.");
  await expect(editText(engine, new Text({ label: 'lost' }))).rejects.toThrow(`"lost" isn't shown on a canvas`);
});
