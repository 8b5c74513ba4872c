import { comparePictures } from './comparePictures.js';
import { timeFrames, timeOnce } from './timing.js';

/** The one step of a page that holds a module of `cases/`. */
export function createSteps({ title, targets = [], run }) {
  return {
    async run(budget) {
      const timings = {};
      const checks = [];
      const check = (name, passed, detail = 'false') => void checks.push({ name, fault: passed ? undefined : detail });
      await run({
        host: document.getElementById('host'),
        time: async (name, work) => (timings[name] = await timeFrames(name, work, { budget })),
        timeOnce: async (name, work) => (timings[name] = await timeOnce(name, work)),
        record: (name, time, unit) => void (timings[name] = { time, unit }),
        check,
        checkPicture(name, actual, expected, options) {
          const { fault } = comparePictures(actual, expected, options);
          check(name, !fault, fault);
        },
      });

      if (!checks.length) throw new Error('The case checked nothing. Call check() or checkPicture() in run().');
      const unknown = targets.flatMap(({ of, over = of }) => [of, over]).filter((name) => !timings[name]);
      if (unknown.length) {
        throw new Error(`A target names "${unknown[0]}", but the timings are: ${Object.keys(timings).join(', ')}.`);
      }
      return { title, targets, timings, checks };
    },
  };
}
