import { buildScene, readFromMemory } from 'oriel/editor-preview';
import { expect, test } from 'vitest';

/** Each is 16×8 as shown. noise.jpg has an end marker inside a segment, as a photo with a thumbnail has. */
const IMAGES = [
  ...['png', 'jpg', 'webp', 'avif', 'gif', 'bmp', 'ico'].map((ending) => `noise.${ending}`),
  'progressive.jpg',
  'lossless.webp',
  'turned.jpg',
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
    for (const end of [-12, -60, whole.length >> 1, 20, 0]) {
      await expect(open(whole.subarray(0, end)), `cut at ${end}`).rejects.toThrow(REFUSAL);
    }
  });

  test.each(['noise.png', 'noise.jpg'])('%s is refused when a download left its end blank', async (name) => {
    await expect(open((await bytesOf(`images/${name}`)).fill(0, -100))).rejects.toThrow(REFUSAL);
  });

  test('a PNG with damaged pixels is refused', async () => {
    await expect(open((await bytesOf('images/noise.png')).fill(85, 200, 208))).rejects.toThrow(REFUSAL);
  });

  test.each([
    ['SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>'],
    ['WBMP', Uint8Array.of(0, 0, 8, 1, 0xaa)],
  ])('%s is refused, with the formats to use', async (_, content) => {
    await expect(open(content)).rejects.toThrow(`${REFUSAL} (its format is not known). Save it as PNG, JPEG or WebP.`);
  });

  test('a font that is cut short is refused by name', async () => {
    const font = (await bytesOf('version-1/art/blocks.ttf')).subarray(0, -20);
    const document = { fonts: [{ family: 'Blocks', file: 'font' }], root: { type: 'group' } };
    await expect(build(document, { font })).rejects.toThrow(`fonts[0].file: can't decode the font "font"`);
  });
}
