import { FRAMES } from '../boards/definitions.js';
import { Editor } from '../boards/Editor.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { createContext } from '../workloads/images.js';
import { finishDrawing, profiled, timeFrame } from './timing.js';

/** The frames without an edit in which a library may finish what it put off. */
const CATCH_UP_FRAMES = 10;

/** Profiles leave this function out, by its name. */
const untimed = (work) => work();

function toDataUrl(pixels) {
  const context = createContext(WIDTH, HEIGHT);
  context.putImageData(pixels, 0, 0);
  return context.canvas.toDataURL();
}

/** The event that a person's step of a zoom comes with. No library moves its camera for it: the program does. */
function turnWheel(canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  canvas.dispatchEvent(
    new WheelEvent('wheel', { clientX: left + WIDTH / 2, clientY: top + HEIGHT / 2, bubbles: true }),
  );
}

/** What a library says is still soft isn't judged until it has caught up. */
function copyAreas(areas, from, to) {
  for (const { left, top, right, bottom } of areas) {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(bottom, HEIGHT); y++) {
      const [start, end] = [Math.max(0, Math.floor(left)), Math.min(Math.ceil(right), WIDTH)].map(
        (x) => (y * WIDTH + x) * 4,
      );
      to.data.set(from.data.subarray(start, end), start);
    }
  }
}

/** The figures of some frames. What it took to catch up after them is shared among them. */
function summarise(frames, catchUp) {
  const all = [...frames, ...catchUp];
  const sum = (samples, key) => samples.reduce((total, sample) => total + sample[key], 0);
  const counted = ['time', 'js', 'drawCalls', 'bytesUploaded'].filter((key) => key in all[0]);
  const most = (key) => (key in all[0] ? Math.max(...all.map((sample) => sample[key])) : undefined);
  return {
    ...Object.fromEntries(counted.map((key) => [key, sum(all, key) / frames.length])),
    slowest: most('time'),
    textureBytes: most('textureBytes'),
    catchUp: sum(catchUp, 'time'),
    // The first soft frames of a zoom draw nothing, to measure what resampling takes.
    quickestSoft: Math.min(most('time'), ...frames.filter(({ isSoft }) => isSoft).map(({ time }) => time)),
    softFrames: sum(frames, 'isSoft') || 0,
    frames: frames.length,
  };
}

/** The steps that the runner calls, in a page that holds one adapter and builds one board or one scene of artwork. */
export function createGestureSteps({ createBoardView }, { createModel, GESTURES, drawReference, checkPicture }) {
  const host = document.getElementById('host');
  const copy = createContext(WIDTH, HEIGHT);
  let board, view, editor;
  let shots = [];

  /** To be called in the task that drew, since a WebGL canvas may be emptied once it is shown. */
  function readCanvas() {
    Object.assign(copy, { fillStyle: 'white' }).fillRect(0, 0, WIDTH, HEIGHT);
    copy.drawImage(view.context.canvas, 0, 0);
    return copy.getImageData(0, 0, WIDTH, HEIGHT);
  }

  const shoot = (when, state = editor.state) =>
    shots.push({ when, state, pixels: readCanvas(), soft: view.softAreas?.() ?? [] });

  /** `draw` returns false if it left the canvas alone. */
  async function sample(draw) {
    const timing = await timeFrame(() => (draw() === false ? [] : [view.context]), [view.context]);
    return { ...timing, isSoft: view.softAreas?.().length > 0, ...untimed(() => view.takeCounters?.()) };
  }

  const drawFrame = (edit) =>
    sample(() => {
      edit();
      view.render();
    });

  async function catchUp() {
    const samples = [];
    let drew = false;
    const draw = () => {
      const drewNow = view.catchUp();
      drew ||= drewNow;
      return drewNow;
    };
    if (view.catchUp) while (samples.length < CATCH_UP_FRAMES) samples.push(await sample(draw));
    return { samples, drew };
  }

  async function finish(frames) {
    const { state } = editor;
    untimed(() => shoot('after the last frame', state));
    const { samples, drew } = await catchUp();
    if (drew) untimed(() => shoot('at rest', state));
    return summarise(frames, samples);
  }

  async function jumpTo(camera) {
    await drawFrame(() => {
      editor.undoAll();
      editor.moveCamera(...camera);
    });
    await catchUp();
  }

  return {
    createModel: (given) => void (board = createModel(given)),

    open: () =>
      profiled('open', async () => {
        const start = performance.now();
        view = await createBoardView(host, board);
        editor = new Editor(view);
        editor.moveCamera(0, 0, board.fit);
        view.render();
        const js = performance.now() - start;
        finishDrawing([view.context]);
        return finish([{ time: performance.now() - start, js, ...untimed(() => view.takeCounters?.()) }]);
      }),

    prepare: (name) => jumpTo(GESTURES[name].start(board)),

    async play({ name, frames }) {
      const { step, isCycle, isByWheel } = GESTURES[name];
      const [warmUp, stride] = isCycle ? [0, FRAMES / frames] : [Math.min(Math.ceil(frames / 6), 4), 1];
      const playFrame = (number) =>
        drawFrame(() => {
          if (isByWheel) turnWheel(view.context.canvas);
          step(number * stride, editor, board);
        });
      for (let number = 1; number <= warmUp; number++) await playFrame(number);
      return profiled(name, async () => {
        const samples = [];
        while (samples.length < frames) {
          samples.push(await playFrame(warmUp + samples.length + 1));
          if (samples.length === frames >> 1) untimed(() => shoot('half way'));
        }
        return finish(samples);
      });
    },

    /** The first wrong picture since the last call, if there is one. */
    check() {
      const references = new Map();
      const taken = shots;
      shots = [];
      for (const { when, state, pixels, soft } of taken) {
        if (!references.has(state)) references.set(state, drawReference(board, state));
        const reference = references.get(state);
        if (when !== 'at rest') copyAreas(soft, reference.picture, pixels);
        const fault = checkPicture(pixels, reference);
        if (fault)
          return { fault: `${when}, ${fault}`, wrong: toDataUrl(pixels), expected: toDataUrl(reference.picture) };
      }
    },

    async screenshot(zoom) {
      await jumpTo([20, 20, zoom]);
      return toDataUrl(readCanvas());
    },
  };
}
