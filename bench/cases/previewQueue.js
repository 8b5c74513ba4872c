// 1,000 scene files are asked for at once, as a file dock does on opening a large project.
import { Engine } from 'oriel/core';
import { PreviewService, readFromMemory } from 'oriel/editor-preview';
import { brightColor, seededRandom } from '../workloads/random.js';

const SCENES = 1000;
const SHAPES = 20;
const SIZE = 128;
const CACHE_BYTES = 8 * 2 ** 20;

export const title = '1,000 queued previews of scene files';

export const targets = [{ of: 'longest task', atMost: 50 }];

function createScene(index, random) {
  const place = () => ({ x: 16 + random(96), y: 16 + random(96), fill: brightColor(random) });
  const shapes = Array.from({ length: SHAPES }, (_, order) =>
    order % 2 ? { type: 'circle', radius: 8, ...place() } : { type: 'rect', width: 12, height: 9, ...place() },
  );
  // The background's colour is the scene's number.
  const background = { type: 'rect', width: SIZE, height: SIZE, fill: `#${index.toString(16).padStart(6, '0')}` };
  return JSON.stringify({ version: 1, root: { type: 'group', children: [background, ...shapes] } });
}

/** The longest wait of a timer that is always due. That is at least the longest task, and may span several. */
function watchTasks() {
  let longest = 0;
  let last = performance.now();
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick);
  return () => (clearInterval(timer), tick(), longest);
}

export async function run({ timeOnce, record, check }) {
  const random = seededRandom(5);
  const files = new Map(Array.from({ length: SCENES }, (_, at) => [`${at}.scene.json`, createScene(at, random)]));
  const engine = await Engine.create({ antialias: true });
  const previews = new PreviewService(engine, { read: readFromMemory(files), cacheBytes: CACHE_BYTES });
  engine.start();
  await previews.pixels('0.scene.json', { size: SIZE / 2 }); // compiles the shaders

  let mostBytes = 0;
  let wrong = 0;
  previews.on('progress', () => (mostBytes = Math.max(mostBytes, previews.stats.cacheBytes)));
  const ask = async (file, index) => {
    const { data } = await previews.pixels(file, { size: SIZE });
    if (data[1] * 256 + data[2] !== index || data[3] !== 255) wrong++;
  };
  await timeOnce('all previews', async () => {
    const stopWatching = watchTasks();
    await Promise.all([...files.keys()].map(ask));
    record('longest task', stopWatching());
  });

  check('each preview shows its own scene', wrong === 0, `${wrong} don't`);
  check(`the cache held at most ${mostBytes} bytes, of the ${CACHE_BYTES} allowed`, mostBytes <= CACHE_BYTES);
  check('no target is left', engine.renderTargets.length === 0);
  engine.destroy();
}
