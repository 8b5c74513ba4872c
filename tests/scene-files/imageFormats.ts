import { buildScene, readFromMemory } from 'oriel/editor-preview';
import { DOMAdapter } from 'pixi.js';
import { expect, test } from 'vitest';

/** Each is 16×8 as shown. noise.jpg has an end marker inside a segment, as a photo with a thumbnail has. */
const IMAGES = [
  ...['png', 'jpg', 'webp', 'avif', 'gif', 'bmp', 'ico'].map((ending) => `noise.${ending}`),
  'progressive.jpg',
  'lossless.webp',
  'turned.jpg',
];
/** How many bytes at the end of each file hold no pixel of the picture that is shown. */
const TRAILERS = [
  // IEND, the checksums of the last chunk and of the compressed data, and perhaps that data's end code.
  ['noise.png', 20],
  ['noise.ico', 20],
  ['interlaced.png', 21],
  ['flat.png', 21],
  ['noise.jpg', 2],
  ['turned.jpg', 2],
  ['progressive.jpg', 2],
  ['restarts.jpg', 2],
  ['subsampledProgressive.jpg', 2],
  ['noise.gif', 3],
  ['noise.webp', 2],
  ['withExif.webp', 38],
  ['paddedRows.bmp', 3],
  ['runs.bmp', 2],
  // The smaller of its two pictures.
  ['twoSizes.ico', 152],
];
const REFUSAL = `a.scene.json: root.image: can't decode the image "picture"`;

async function build(document, files) {
  const read = readFromMemory(files);
  const scene = await buildScene({ version: 1, ...document }, { file: 'a.scene.json', read });
  const size = scene.root.getSize();
  scene.destroy();
  return size;
}
const open = (picture) => build({ root: { type: 'sprite', image: 'picture' } }, { picture });
const outcomeOf = (opening) =>
  opening.then(
    () => 'it opens',
    ({ message }) => message,
  );

async function pixelsOf(picture) {
  const document = { version: 1, root: { type: 'sprite', image: 'picture' } };
  const scene = await buildScene(document, { file: 'a.scene.json', read: readFromMemory({ picture }) });
  const { resource, width, height } = scene.root.texture.source;
  const context = DOMAdapter.get().createCanvas(width, height).getContext('2d');
  context.drawImage(resource, 0, 0);
  scene.destroy();
  return [width, ...context.getImageData(0, 0, width, height).data].join();
}

/** The images and fonts that a scene takes and refuses, which are the same in a browser and in Node. */
export function testImageFormats(read) {
  const bytesOf = async (name) => new Uint8Array(await read(`tests/scene-files/${name}`));

  test.each(IMAGES)('%s opens, with bytes after its end too', async (name) => {
    const whole = await bytesOf(`images/${name}`);
    expect(await open(whole)).toEqual({ width: 16, height: 8 });
    expect(await open(Uint8Array.of(...whole, 1, 2, 3))).toEqual({ width: 16, height: 8 });
  });

  test.each(IMAGES)('%s is refused by name when it is cut short', async (name) => {
    const whole = await bytesOf(`images/${name}`);
    for (const end of [-24, -60, whole.length >> 1, 20, 0]) {
      expect.soft(await outcomeOf(open(whole.subarray(0, end))), `cut at ${end}`).toContain(REFUSAL);
    }
  });

  test.each(TRAILERS)('%s has the same pixels without any part of its last %i bytes', async (name, trailer) => {
    const whole = await bytesOf(`images/${name}`);
    const expected = await pixelsOf(whole);
    for (let cut = 1; cut <= trailer; cut++) {
      expect(await pixelsOf(whole.subarray(0, -cut)).catch(String), `${cut} bytes fewer`).toBe(expected);
    }
  });

  test.each([
    ['noise.png', 12],
    ['noise.jpg', 2],
    ['noise.gif', 1],
  ])('%s has the same pixels with zeros in place of its last %i bytes', async (name, trailer) => {
    const whole = await bytesOf(`images/${name}`);
    expect(await pixelsOf(whole.slice().fill(0, -trailer))).toBe(await pixelsOf(whole));
  });

  test('an AVIF has the same pixels when a box after them is cut', async () => {
    const whole = await bytesOf('images/noise.avif');
    const start = [0, 0, 0, 64, ...new TextEncoder().encode('free'), 0, 0];
    for (const length of [3, 8, 10]) {
      expect(await pixelsOf(Uint8Array.of(...whole, ...start.slice(0, length)))).toBe(await pixelsOf(whole));
    }
  });

  test.each(['noise.png', 'noise.jpg'])('%s is refused when a download left its end blank', async (name) => {
    const blanked = (await bytesOf(`images/${name}`)).fill(0, -100);
    expect.soft(await outcomeOf(open(blanked)), 'the file').toContain(REFUSAL);
  });

  test('a PNG with damaged pixels is refused', async () => {
    const damaged = (await bytesOf('images/noise.png')).fill(85, 200, 208);
    expect.soft(await outcomeOf(open(damaged)), 'the file').toContain(REFUSAL);
  });

  test.each([
    ['HTML', '<html><body>Not found</body></html>'],
    ['WBMP', Uint8Array.of(0, 0, 8, 1, 0xaa)],
  ])('%s is refused, with the formats to use', async (_, content) => {
    await expect(open(content)).rejects.toThrow(
      `${REFUSAL} (its format is not known). Save it as PNG, JPEG, WebP or SVG.`,
    );
  });

  test('a font that is cut short is refused by name', async () => {
    const font = (await bytesOf('version-1/art/blocks.ttf')).subarray(0, -20);
    const document = { fonts: [{ family: 'Blocks', file: 'font' }], root: { type: 'group' } };
    expect
      .soft(await outcomeOf(build(document, { font })), 'the file')
      .toContain(`fonts[0].file: can't decode the font "font"`);
  });
}

/** Holds Node to what Chromium's decoders refuse. */
export function testEveryCut(read) {
  test.each(TRAILERS)('%s is refused when it is cut short anywhere before its last %i bytes', async (name, trailer) => {
    const whole = new Uint8Array(await read(`tests/scene-files/images/${name}`));
    for (let end = whole.length - trailer - 1; end >= 0; end--) {
      await expect(open(whole.subarray(0, end)), `${whole.length - end} bytes fewer`).rejects.toThrow(REFUSAL);
    }
  });
}
