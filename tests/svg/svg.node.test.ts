import { readFromDisk } from 'oriel/node';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Engine } from 'oriel/core';
import { exportImage, renderPreview } from 'oriel/editor-preview';
import { Svg } from 'oriel/scene2d';
import { decode } from 'fast-png';
import { DOMAdapter, Sprite, Texture } from 'pixi.js';
import { chromium } from 'playwright';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { difference } from '../support/pixels';
import { ICONS } from './icons';
import { svg, testSvgFiles } from './svgFiles';

const engine = await Engine.create({ width: 8, height: 8 });
afterAll(() => engine.destroy());

testSvgFiles(engine);

test('a file reads no other file and no address', async () => {
  let requests = 0;
  const server = createServer((_, response) => (requests++, response.end()));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const pictureOf = async (href) =>
    renderPreview(engine, await Svg.from(svg(`<image href="${href}" width="8" height="8"/>`)), { size: 8 });
  const path = resolve('tests/scene-files/images/noise.png');
  for (const href of [path, pathToFileURL(path).href, 'tests/scene-files/images/noise.png'])
    expect(difference(await pictureOf(href), await pictureOf(`${href}.missing`)), href).toBeNull();
  await pictureOf(`http://127.0.0.1:${server.address().port}/a.png`);
  expect(requests).toBe(0);
  const entity = `<!DOCTYPE svg [<!ENTITY file SYSTEM "${pathToFileURL('LICENSE')}">]>${svg('<text y="8">&file;</text>')}`;
  await expect(Svg.from(entity)).rejects.toThrow('not well-formed');
});

test("public icons look as they do in Chromium's page", async () => {
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 96, height: 96 } });
  // The stars of that flag are markers, which Node doesn't draw.
  for (const path of ICONS.filter((each) => !each.endsWith('/us.svg'))) {
    const bytes = await readFromDisk(`tests/node_modules/${path}`);
    await page.setContent(
      `<body style="margin: 0"><img width="96" height="96" src="data:image/svg+xml;base64,${Buffer.from(bytes).toString('base64')}">`,
    );
    const expected = decode(await page.screenshot());
    const { data } = await renderPreview(engine, await Svg.from(new Blob([bytes])), { size: 96, background: 'white' });
    const gaps = data.map((value, at) =>
      at % 4 < 3 ? Math.abs(value - expected.data[(at >> 2) * expected.channels + (at % 4)]) : 0,
    );
    expect(gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length, path).toBeLessThan(2.5);
  }
});

test('a shrunk image has even tones on Canvas 2D, and no hairline between its tiles', async () => {
  const canvas = DOMAdapter.get().createCanvas(9000, 90);
  const context = canvas.getContext('2d');
  context.fillRect(0, 0, 9000, 90);
  for (let x = 0; x < 9000; x += 3) Object.assign(context, { fillStyle: 'white' }).fillRect(x, 0, 1, 90);
  const png = await exportImage(engine, new Sprite(Texture.from(canvas)), { scale: 0.095 });
  const { data, width } = decode(await png.arrayBuffer());
  const row = data.subarray((3 * width + 2) * 4, (4 * width - 2) * 4);
  expect(Math.max(...row.map((value, at) => Math.abs(value - (at % 4 === 3 ? 255 : 85))))).toBeLessThanOrEqual(6);
});
