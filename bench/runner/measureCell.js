import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { comparePictures } from '../page/comparePictures.js';
import { WORKLOADS } from '../workloads/definitions.js';
import { benchPath } from './paths.js';
import { PEERS } from './peers.js';

/** Multisampled edges stay under this mean error against Canvas 2D's, and edges with no antialiasing exceed it. */
const THUMBNAIL_RULES = { maxMeanError: 1.1 };

export const fromDataUrl = (url) => Buffer.from(url.split(',')[1], 'base64');

function pageFor(peer, onProfile) {
  const { usesCanvas2d } = PEERS[peer];
  return { harness: 'page/workloadPage.js', module: `adapters/${peer}.js`, usesCanvas2d, onProfile };
}

export async function bytesInUse(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return { heap: usedSize, buffers: backingStorageSize };
}

async function measureThumbnails({ step }, { variant }) {
  const figures = await step('timeThumbnails', variant);
  return { figures, picture: fromDataUrl(await step('sheet')), reference: fromDataUrl(await step('reference')) };
}

async function measureFrames({ page, session, step }, { workload, peer, variant }, budget) {
  const { kind, count, measuresStart } = WORKLOADS[workload];
  const before = measuresStart && (await bytesInUse(session));
  const figures = await step('start', variant);
  await session.send('HeapProfiler.collectGarbage'); // so that the building's garbage isn't charged to a frame
  Object.assign(figures, await step('timeFrames', budget));

  // Straight after the last edit's frame, so that a picture that is one frame late is wrong.
  const picture = await page.screenshot();
  if (measuresStart) {
    const after = await bytesInUse(session);
    figures.heap = (after.heap - before.heap) / count;
    figures.buffers = (after.buffers - before.buffers) / count;
    figures.memory = figures.heap + figures.buffers;
  }
  const reference = kind === 'sprites' ? fromDataUrl(await step('reference')) : undefined;
  if (peer === 'oriel') Object.assign(figures, await step('countGpuCalls'));
  return { figures, picture, reference };
}

/** Canvas 2D can't match text and filters, so plain PixiJS draws the edited model afresh in a page of its own. */
function drawWithFreshPixi(lab, workload, framesEdited) {
  return lab.withPage(pageFor('pixi-plain'), async ({ page, step }) => {
    await step('createModel', workload);
    await step('replayEdits', framesEdited);
    await step('start');
    return page.screenshot();
  });
}

/** Measures a cell once and checks its picture. The result has a `fault` if that is wrong. */
export async function measureCell(lab, cell, { budget, onProfile }) {
  const { workload, peer, variant } = cell;
  const isThumbnails = WORKLOADS[workload].kind === 'thumbnails';
  const { figures, picture, reference } = await lab.withPage(pageFor(peer, onProfile), async (tools) => {
    await tools.step('createModel', workload);
    return isThumbnails ? measureThumbnails(tools, cell) : measureFrames(tools, cell, budget);
  });
  const expected = reference ?? (await drawWithFreshPixi(lab, workload, figures.framesEdited));
  const rules = isThumbnails ? THUMBNAIL_RULES : {};
  const { fault, meanError } = comparePictures(PNG.sync.read(picture), PNG.sync.read(expected), rules);

  const file = `out/${workload}-${peer}-${variant}`;
  if (!fault) {
    writeFileSync(benchPath(`${file}.png`), picture);
    return { ...figures, meanError };
  }
  writeFileSync(benchPath(`${file}.wrong.png`), picture);
  writeFileSync(benchPath(`${file}.expected.png`), expected);
  return { ...figures, fault: `Wrong picture: ${fault}. See bench/${file}.wrong.png and .expected.png` };
}
