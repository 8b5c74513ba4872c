import { Engine } from 'oriel/core';
import '../support/precisePixi';
import '../support/withDownloads';
import { createTally, LOSE, runEdits } from '../random-edit/runEdits';
import { shrink } from './shrink';
import { soakScript } from './soakScript';

let engine;
Error.stackTraceLimit = 30;

const scriptOf = (seedOrScript) => (seedOrScript.frames ? seedOrScript : soakScript(seedOrScript));

/** Plays a script, and returns the error if it fails. */
const failureOf = (script, tally?) =>
  runEdits(engine, script, tally).then(
    () => null,
    (error) => error,
  );

/** Oriel's picture, plain Pixi's and where they differ, magnified, as a PNG in base 64. */
async function sideBySide({ actual, expected }) {
  const { width, height } = actual;
  const [ours, theirs] = [actual, expected].map(({ data }) => new Uint32Array(data.buffer));
  const differences = new Uint8ClampedArray(ours.map((pixel, at) => (pixel === theirs[at] ? 0 : -1)).buffer);
  const canvas = Object.assign(document.createElement('canvas'), { width: width * 12, height: height * 4 });
  const context = Object.assign(canvas.getContext('2d'), { imageSmoothingEnabled: false, fillStyle: '#444' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [at, data] of [actual.data, expected.data, differences].entries()) {
    context.drawImage(await createImageBitmap(new ImageData(data, width)), at * width * 4, 0, width * 4, height * 4);
  }
  return canvas.toDataURL().split(',')[1];
}

/** What `run.js` calls. */
const soak = {
  async start({ backend, antialias }) {
    engine = await Engine.create({ scale: 1, preference: backend, antialias, frameBudget: Infinity });
    if (engine.renderer.name !== backend) throw new Error(`This browser has no ${backend}.`);
    engine.renderer.gpu?.device.addEventListener('uncapturederror', (event) => console.error(event.error.message));
  },

  /** A lost context takes every compiled shader with it, and compiling costs far more than drawing. So those go last. */
  order(seeds) {
    const loses = (seed) => soakScript(seed).frames.some((steps) => steps.includes(LOSE));
    return [...seeds.filter((seed) => !loses(seed)), ...seeds.filter(loses)];
  },

  async play(seed) {
    const tally = createTally();
    const error = await failureOf(soakScript(seed), tally);
    return { tally, failure: error?.cause.message };
  },

  async shrink({ seedOrScript, seconds }) {
    const deadline = performance.now() + seconds * 1000;
    const script = { choices: {}, ...scriptOf(seedOrScript) };
    const error = await failureOf(script);
    if (!error) return { report: 'It does not fail when it is played alone.' };
    script.choices = error.choices;
    const failedFrame = error.message.split('\nFRAME').length - (error.message.endsWith('FRAME') ? 2 : 1);
    // A shorter script must fail in the same way, or one fault would lead the search to another.
    const symptomOf = (failure) => {
      const message = failure?.cause.message;
      return [message?.split(/[:,]/)[0], message?.includes('is stale')].join();
    };
    const failsAlike = async (shorter) =>
      performance.now() < deadline && symptomOf(await failureOf(shorter)) === symptomOf(error);
    // Each try would take many times as long with a lost context in it.
    const withoutLosses = { ...script, frames: script.frames.map((steps) => steps.filter((step) => step !== LOSE)) };
    return soak.replay(
      await shrink((await failsAlike(withoutLosses)) ? withoutLosses : script, failedFrame, failsAlike),
    );
  },

  async replay(seedOrScript) {
    const script = scriptOf(seedOrScript);
    const error = await failureOf(script);
    const { pictures, stack } = error?.cause ?? {};
    const report = [
      JSON.stringify({ ...script, choices: error?.choices }),
      error?.message ?? 'It passes.',
      pictures ? '' : stack,
    ].join('\n');
    return { report, png: pictures && (await sideBySide(pictures)) };
  },
};
Object.assign(globalThis, { soak });
