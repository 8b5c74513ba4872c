import { WORKLOADS } from '../workloads/definitions.js';
import * as mixed from '../workloads/mixed.js';
import * as sprites from '../workloads/sprites.js';
import * as thumbnails from '../workloads/thumbnails.js';
import { countWebGlCalls } from './countWebGlCalls.js';
import { averageRecords, mean } from './statistics.js';
import { nextAnimationFrame, timeFrames, timeOnce } from './timing.js';

const MODELS = { sprites, mixed, thumbnails };
const IDLE_FRAMES = 5;

/** The steps that the runner calls, in a page that holds one adapter and runs one workload. */
export function createSteps(adapter) {
  const host = document.getElementById('host');
  let workload, model, scene, view, pixels;
  let framesEdited = 0;

  function drawNextFrame() {
    model.edit(scene, framesEdited++, view);
    return view.render();
  }

  return {
    createModel(name) {
      workload = WORKLOADS[name];
      model = MODELS[workload.kind];
      scene = model.createScene(workload);
    },

    /** Brings the model to where another page's is, before anything is built from it. */
    replayEdits(frames) {
      while (framesEdited < frames) model.edit(scene, framesEdited++, { update() {} });
    },

    async start(variant) {
      const create = workload.kind === 'mixed' ? adapter.createMixedView : adapter.createSpriteView;
      const began = performance.now();
      view = await create(host, scene, variant);
      const build = performance.now() - began;
      const { time: firstFrame } = await timeOnce('first frame', () => view.render());
      return { firstFrame, start: build + firstFrame };
    },

    async timeFrames(budget) {
      const stats = [];
      const { average } = workload;
      const afterEach = view.stats && (() => stats.push(view.stats()));
      const timing = await timeFrames('frames', drawNextFrame, { budget, average, afterEach });
      return { ...timing, ...averageRecords(stats, average === 'mean' ? mean : undefined), framesEdited };
    },

    /** The calls of one more frame of the workload, then of all the frames without an edit that follow it. */
    async countGpuCalls() {
      const gpuCalls = await countWebGlCalls(drawNextFrame);
      const idleGpuCalls = await countWebGlCalls(async () => {
        for (let frame = 0; frame < IDLE_FRAMES; frame++) {
          await nextAnimationFrame();
          view.render();
        }
      });
      return { gpuCalls, idleGpuCalls };
    },

    async timeThumbnails(variant) {
      const draw = await adapter.createThumbnailer(host, variant);
      const drawAll = (lists) => Promise.all(lists.map((shapes) => draw(shapes)));
      await drawAll(scene.slice(0, 5)); // compiles the shaders
      return timeOnce('thumbnails', async () => void (pixels = await drawAll(scene)));
    },

    sheet: () => thumbnails.drawSheet(pixels).toDataURL(),
    reference: () => model.drawReference(scene).toDataURL(),
  };
}
