// What holds for SVG files in a browser and in Node alike.
import { buildScene, PreviewService, readFromMemory, renderPreview, serializeScene } from 'oriel/editor-preview';
import { Svg } from 'oriel/scene2d';
import { expect, onTestFinished, test } from 'vitest';
import { BLACK, BLUE, CLEAR, GREEN, pixelAt, RED } from '../support/pixels';

export const svg = (body, attributes = 'width="8" height="8"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
export const SQUARE = '<rect width="100%" height="100%" fill="currentColor"/>';
const RED_SQUARE = svg('<title>é</title><rect width="8" height="8" fill="red"/>');
const HALVES = svg('<rect width="4" height="8" fill="red"/><rect x="4" width="4" height="8" fill="blue"/>');

const toUtf16 = (text) => new Uint16Array([0xfeff, ...Array.from(text, (letter) => letter.charCodeAt(0))]);
const toLatin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

export function testSvgFiles(engine) {
  const middleOf = async (node) => pixelAt(await renderPreview(engine, node, { size: 16 }), 8, 8);

  test.each([
    ['width="24" height="12"', 24, 12],
    ['viewBox="0 0 640 480"', 640, 480],
    ['viewBox="-5,-5, 10.5,20"', 10.5, 20],
    ['width="30" viewBox="0 0 3 2"', 30, 20],
    ['width="100%" height="100%" viewBox="0 0 3 2"', 3, 2],
    ["width='1in' height='12pt'", 96, 16],
    ['', 300, 150],
  ])('a file with %s has its own size, and fills it', async (attributes, width, height) => {
    const node = await Svg.from(svg('<rect x="-99" y="-99" width="999" height="999" fill="red"/>', attributes));
    expect(node.getSize()).toEqual({ width, height });
    expect(await middleOf(node)).toEqual(RED);
  });

  test.each([
    ['a byte order mark', `\ufeff${RED_SQUARE}`],
    ['a blank line before its declaration', `\r\n<?xml version="1.0"?>\r\n${RED_SQUARE}`],
    [
      'a comment and a document type',
      `<!-- <svg> --><!DOCTYPE svg [<!ENTITY c "red">]>${RED_SQUARE.replace('"red"', '"&c;"')}`,
    ],
    ['no namespace, as in a page', RED_SQUARE.replace(/xmlns="[^"]*"/, '')],
    ['UTF-16', new Blob([toUtf16(`<?xml version="1.0" encoding="UTF-16"?>${RED_SQUARE}`)])],
    ['Latin-1', new Blob([toLatin1(`<?xml version="1.0" encoding="ISO-8859-1"?>${RED_SQUARE}`)])],
  ])('a file with %s reads like a clean one', async (_, file) => {
    expect(await middleOf(await Svg.from(file))).toEqual(RED);
  });

  test.each([
    [
      'icons/star.svg',
      `Svg: it doesn't start with an <svg> tag. Give the text of an SVG file, not its name or address.`,
    ],
    [
      new File([svg('<rect')], 'cut.svg'),
      'Svg "cut.svg": it is not well-formed XML. Open it in a browser to see where.',
    ],
    [svg('', 'width="0" height="8"'), 'Svg: its size is 0×8. Give it sides above 0, and of at most 1000000.'],
    [svg('', 'viewBox="0 0 1e7 8"'), 'Svg: its size is 10000000×8.'],
    [new Blob([new Uint8Array(2 ** 24 + 1)]), 'Svg: it has 16777217 bytes, and the limit is 16 MiB.'],
    ['é'.repeat(2 ** 23 + 1), 'Svg: it has 16777218 bytes, and the limit is 16 MiB.'],
    [undefined, 'Svg: it was given undefined. Give the text of an SVG file, or a Blob of it.'],
  ])('bad input gets a clear error (%#)', async (file, message) => {
    await expect(Svg.from(file)).rejects.toThrow(message);
  });

  test('color stands for currentColor, and a preview waits for a new one', async () => {
    const node = await Svg.from(svg(SQUARE));
    expect(await middleOf(node)).toEqual(BLACK);
    node.width = 30;
    node.scale.x *= 2;
    node.color = 'red';
    node.color = 0x00ff00;
    expect([await middleOf(node), node.color, node.width]).toEqual([GREEN, 0x00ff00, 60]);
    expect(() => (node.color = '"><script>')).toThrow('color');
    expect(await middleOf(await Svg.from(svg(SQUARE, 'width="8" height="8" color="red"'), { color: 'blue' }))).toEqual(
      BLUE,
    );
  });

  test('destroying one leaves others of the same file alone', async () => {
    const [first, second] = await Promise.all([Svg.from(RED_SQUARE), Svg.from(RED_SQUARE)]);
    first.destroy(true);
    expect(await middleOf(second)).toEqual(RED);
  });

  test('a magnified file has an edge of one pixel', async () => {
    const picture = await renderPreview(engine, await Svg.from(HALVES), { size: 1200 });
    expect([pixelAt(picture, 599, 700), pixelAt(picture, 600, 700)]).toEqual([RED, BLUE]);
  });

  test('a script in a file does not run', async () => {
    const script =
      '<script>globalThis.ran = true; document.querySelector("rect").setAttribute("fill", "blue")</script>';
    const node = await Svg.from(
      svg(`<rect width="8" height="8" fill="red"/>${script}`, 'width="8" height="8" onload="top.ran = true"'),
    );
    expect([await middleOf(node), globalThis.ran]).toEqual([RED, undefined]);
  });

  test.each([1, 2])(
    'the sprite of a scene of version %i takes SVG, with a frame, and is saved as it was',
    async (version) => {
      const root = {
        type: 'sprite',
        image: 'a.svg',
        frame: { x: 4, y: 0, width: 4, height: 8 },
        width: 100,
        smooth: false,
      };
      const scene = await buildScene({ version, root }, { engine, read: readFromMemory({ 'a.svg': HALVES }) });
      onTestFinished(() => scene.destroy());
      const picture = await renderPreview(engine, scene.root, { size: 64 });
      expect([15, 16, 47].map((x) => pixelAt(picture, x, 32))).toEqual([CLEAR, BLUE, BLUE]);
      expect(JSON.parse(serializeScene(scene)).root).toEqual(root);
    },
  );

  test("in a scene, a file with only a viewBox has the size that a page's <img> gives it", async () => {
    const read = readFromMemory({ 'a.svg': svg(SQUARE, 'viewBox="0 0 8 8"'), 'cut.svg': svg('<rect') });
    const build = (image) => buildScene({ version: 1, root: { type: 'sprite', image } }, { read });
    const scene = await build('a.svg');
    expect(scene.root.getSize()).toEqual({ width: 150, height: 150 });
    scene.destroy();
    await expect(build('cut.svg')).rejects.toThrow(`can't decode the image "cut.svg" (it is not well-formed XML.`);
  });

  test('the service makes thumbnails of SVG files, by name and as data', async () => {
    const previews = new PreviewService(engine, { read: readFromMemory({ 'a.SVG': HALVES }) });
    onTestFinished(() => previews.destroy());
    for (const resource of ['a.SVG', new Blob([HALVES])]) {
      const picture = await previews.pixels(resource, { size: 64 });
      expect([pixelAt(picture, 31, 9), pixelAt(picture, 32, 9)]).toEqual([RED, BLUE]);
    }
  });
}
