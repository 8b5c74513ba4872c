import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Editor, imageOf, sceneOf } from './Editor';
import saved from './saved-by-0.1.0.json';
import { colorAt, drag, frames, onCanvas, poll, serveExamples } from './site';

const { newBrowser } = await serveExamples();
const [RED, GREEN, BLUE, YELLOW] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00'];
const SKY = { type: 'rect', name: 'sky', width: 400, height: 300, fill: BLUE };
const SUN = { type: 'circle', name: 'sun', x: 200, y: 150, radius: 30, fill: YELLOW };
const MOON = { ...SUN, name: 'moon', x: 340 };
const DAY = 'day.scene.json';

let editor: Editor, page: Editor['page'];
beforeEach(async () => {
  editor = await Editor.start(await newBrowser(), '?scene=parts/pine.scene.json');
  ({ page } = editor);
});
afterEach(() => page.context().close());

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function openDay(): Promise<void> {
  await editor.pick({ [DAY]: sceneOf(SKY, SUN, MOON) });
  await poll(editor.message).toContain('Opened');
  await editor.untilShown(DAY);
  await editor.row('sun').click();
}

const nodes = async (): Promise<object[]> => JSON.parse(`${(await editor.download()).bytes}`).root.children;

describe('an edit belongs to the node that it was begun on', () => {
  beforeEach(openDay);
  const swatch = (name: string) => page.getByLabel(`Pick ${name}`);
  const onSun = () => onCanvas(page, [0, 0], [0.5, 0.5]);
  const onSky = () => onCanvas(page, [0, 90], [0.5, 0.5]);

  /** Opens the browser's own picker, moves in it by the keys, and leaves it open. Returns the colour. */
  async function chooseColor(name: string): Promise<string> {
    const before = await swatch(name).inputValue();
    await swatch(name).click();
    // The picker is not part of the page, which can't tell when it is ready for keys.
    await poll(async () => {
      await press(before === '#000000' ? 'Control+ArrowUp' : 'Control+ArrowDown');
      return swatch(name).inputValue();
    }).not.toBe(before);
    await frames(page, 10);
    return swatch(name).inputValue();
  }

  test('when a click on another node closes the colour picker', async () => {
    const fill = await chooseColor('fill');
    await page.mouse.click(...(await onSky()));
    expect(await editor.selection()).toEqual(['sky']);
    expect(await nodes()).toEqual([SKY, { ...SUN, fill }, MOON]);
    await poll(async () => colorAt(page, await onSun())).toBe(fill);
    await page.click('#undo');
    expect([await nodes(), await page.isDisabled('#undo')]).toEqual([[SKY, SUN, MOON], true]);
  });

  test('when a click on another scene closes the colour picker', async () => {
    const stroke = await chooseColor('stroke');
    await editor.show('parts/pine.scene.json');
    expect(await page.isDisabled('#undo')).toBe(true);
    await editor.show(DAY);
    expect(await nodes()).toEqual([SKY, { ...SUN, stroke }, MOON]);
  });

  test('and Escape in the colour picker leaves a node without a colour as it was', async () => {
    await chooseColor('stroke');
    await press('Escape');
    await poll(() => swatch('stroke').inputValue()).toBe('#000000');
    await page.mouse.click(...(await onSky()));
    expect([await nodes(), await page.isDisabled('#undo')]).toEqual([[SKY, SUN, MOON], true]);
  });

  /** Stands in for a picker of the system, which is a window of its own and may answer at any time. */
  async function openSystemPicker(): Promise<(color: string) => Promise<void>> {
    const input = await swatch('fill').elementHandle();
    return (color) =>
      input!.evaluate((element: HTMLInputElement, value) => {
        element.value = value;
        for (const type of ['input', 'change']) element.dispatchEvent(new Event(type));
      }, color);
  }

  test('when a picker answers late, while another node is being typed into or another scene is open', async () => {
    const answer = await openSystemPicker();
    await editor.row('sky').click();
    await editor.field('name').fill('heaven');
    await answer(RED);
    const heaven = { ...SKY, name: 'heaven' };
    expect(await nodes()).toEqual([heaven, { ...SUN, fill: RED }, MOON]);
    await editor.show('parts/pine.scene.json');
    await answer(GREEN);
    await editor.show(DAY);
    expect(await nodes()).toEqual([heaven, { ...SUN, fill: GREEN }, MOON]);
  });

  test('and is refused by name if that node has gone', async () => {
    const answer = await openSystemPicker();
    await press('Delete');
    await editor.row('moon').click();
    await answer(RED);
    expect([await editor.message(), await nodes()]).toEqual([expect.stringContaining('"sun"'), [SKY, MOON]]);
  });

  test('when another tab saves the scene with another node in its place', async () => {
    const other = await Editor.start(page.context(), `?scene=${DAY}`);
    await editor.field('x').fill('77');
    await other.row('sun').click();
    await other.page.keyboard.press('Delete');
    await other.save();
    await poll(editor.message).toContain('Another tab');
    await press('Enter');
    expect(await nodes()).toEqual([SKY, { ...SUN, x: 77 }, MOON]);
  });

  test('and a drag is called off when the keys select another node', async () => {
    const [from, to] = [await onSun(), await onSky()];
    await drag(page, from, to, { meanwhile: () => press('Shift+Tab', 'ArrowDown') });
    expect([await editor.selection(), await nodes()]).toEqual([['moon'], [SKY, SUN, MOON]]);
    expect(await colorAt(page, from)).toBe(YELLOW);
  });
});

describe('replacing a file', () => {
  const POSTER = 'poster.scene.json';
  const sprite = { type: 'sprite', name: 'hero', image: 'hero.png' };
  const square = (fill: string) => ({ type: 'rect', name: 'square', x: 4, width: 4, height: 4, fill });

  beforeEach(async () => {
    await editor.pick({ [POSTER]: sceneOf(sprite, square(BLUE)), 'hero.png': imageOf(RED) });
    await poll(editor.message).toContain('Opened');
    await editor.untilShown(POSTER);
  });

  async function replace(files: Record<string, string | Uint8Array>): Promise<void> {
    await editor.pick(files);
    await editor.answer('Replace');
    await poll(editor.message).toContain('Opened');
  }

  async function colorsAfter(key: string): Promise<string[]> {
    await press(key);
    return editor.colors();
  }

  test('is undone and redone in its turn among the edits of the scene', async () => {
    await editor.row('square').click();
    await editor.enter('fill', YELLOW);
    await replace({ 'hero.png': imageOf(GREEN) });
    await editor.enter('fill', RED);
    expect(await colorsAfter('Control+z')).toEqual([GREEN, YELLOW]);
    expect(await colorsAfter('Control+z')).toEqual([RED, YELLOW]);
    expect(await colorsAfter('Control+z')).toEqual([RED, BLUE]);
    expect(await page.isDisabled('#undo')).toBe(true);
    expect(await colorsAfter('Control+y')).toEqual([RED, YELLOW]);
    expect(await colorsAfter('Control+y')).toEqual([GREEN, YELLOW]);
    expect(await colorsAfter('Control+y')).toEqual([GREEN, RED]);
  });

  test('is undone from any scene, and the old image is still there after a reload', async () => {
    await replace({ 'hero.png': imageOf(GREEN) });
    await editor.show('parts/pine.scene.json');
    await press('Control+z');
    await poll(editor.message).toBe('Undid the replacing of hero.png.');
    await editor.show(POSTER);
    await editor.reload();
    expect([await editor.colors(), await page.isDisabled('#undo')]).toEqual([[RED, BLUE], true]);
  });

  test('is one step with the files that were opened with it', async () => {
    const font = Buffer.from(saved.files.find(({ name }) => name === 'blocks.ttf')!.base64!, 'base64');
    const withPadding = Buffer.concat([font, Buffer.alloc(4)]);
    await editor.pick({ 'letters.ttf': font });
    await poll(editor.message).toBe('Opened letters.ttf.');
    await replace({
      [POSTER]: sceneOf(sprite, square(YELLOW)),
      'hero.png': imageOf(GREEN),
      'letters.ttf': withPadding,
    });
    await press('Control+z');
    await poll(editor.message).toMatch(/^Undid .*letters\.ttf/);
    expect([await editor.colors(), await page.isDisabled('#undo')]).toEqual([[RED, BLUE], true]);
    // Other bytes would bring a question.
    await editor.pick({ 'letters.ttf': font });
    await poll(editor.message).toBe('Opened letters.ttf.');
  });

  test('is undone without the later edits of a scene that came with it and is not open', async () => {
    await replace({ [POSTER]: sceneOf(sprite, square(YELLOW)), 'hero.png': imageOf(GREEN) });
    await editor.row('square').click();
    await editor.enter('fill', RED);
    await editor.show('parts/pine.scene.json');
    await press('Control+z');
    expect(await page.isDisabled('#undo')).toBe(true);
    await editor.show(POSTER);
    expect(await editor.colors()).toEqual([RED, RED]);
    expect(await colorsAfter('Control+z')).toEqual([RED, YELLOW]);
    expect(await colorsAfter('Control+z')).toEqual([RED, BLUE]);
  });

  test('is the only step whose undoing other tabs hear of', async () => {
    await replace({ 'hero.png': imageOf(GREEN) });
    await page.evaluate(
      'heard = []; (tab = new BroadcastChannel("oriel-editor")).onmessage = (m) => heard.push(m.data)',
    );
    await editor.row('square').click();
    await editor.enter('fill', RED);
    await press('Control+z', 'Control+z');
    await poll(() => page.evaluate('heard')).toEqual([['hero.png']]);
  });

  test('in another tab is not undone by this one', async () => {
    const other = await Editor.start(page.context(), `?scene=${POSTER}`);
    await replace({ 'hero.png': imageOf(GREEN) });
    await poll(other.message).toContain('Another tab');
    expect([await other.colors(), await other.page.isDisabled('#undo')]).toEqual([[GREEN, BLUE], true]);
  });
});

describe('on a file’s tile', () => {
  beforeEach(async () => {
    await editor.pick({ 'hero.png': imageOf(RED) });
    await poll(editor.message).toContain('Opened');
    await openDay();
  });

  test('Delete asks to remove the file, and no key changes the selected node', async () => {
    await editor.tile('hero.png').click();
    await press('ArrowLeft', 'Control+d', 'Backspace');
    await poll(() => page.locator('dialog').allTextContents()).toEqual([expect.stringContaining('Remove hero.png')]);
    await editor.answer('Cancel');
    await press('Delete');
    await editor.answer('Remove');
    await poll(editor.files).not.toContain('hero.png');
    // The focus has gone to the tile beside it, which is a sample.
    await press('Delete');
    expect([await editor.message(), await nodes()]).toEqual([expect.stringContaining('sample'), [SKY, SUN, MOON]]);
  });

  test('a drag into the view takes the keys along, so Delete is for the new node', async () => {
    await editor.tile('hero.png').dragTo(page.locator('main'));
    await poll(editor.selection).toEqual(['hero.png']);
    await press('Delete');
    expect([await page.locator('dialog').count(), await nodes()]).toEqual([0, [SKY, SUN, MOON]]);
  });
});

test('the inspector edits shadows, opacity, blurs and dashes, and the file then has version 3', async () => {
  await openDay();
  const typed = {
    'shadow.y': '40',
    'shadow.color': RED,
    opacity: '0.9',
    blur: '1',
    backdropBlur: '2',
    strokeDash: '6, 4',
  };
  for (const [name, text] of Object.entries(typed)) await editor.enter(name, text);
  const { version, root } = JSON.parse(`${(await editor.download()).bytes}`);
  const keys = { shadow: { y: 40, color: RED }, opacity: 0.9, blur: 1, backdropBlur: 2, strokeDash: [6, 4] };
  expect([version, root.children[1]]).toEqual([3, { ...SUN, ...keys }]);
  for (const name of Object.keys(typed)) await editor.enter(name, '');
  expect((await nodes())[1]).toEqual(SUN);
});
