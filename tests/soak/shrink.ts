import { DRAW } from '../random-edit/runEdits';

/** Leaves out ever smaller runs of `items`, for as long as `fails` still holds of what remains. */
async function prune(items, fails) {
  for (let run = Math.ceil(items.length / 2); run > 0; run >>= 1) {
    for (let start = items.length - run; start > -run; start -= run) {
      const rest = items.toSpliced(Math.max(start, 0), Math.min(run, run + start));
      if (await fails(rest)) items = rest;
    }
  }
  return items;
}

/** A shorter script that still fails. It starts with a single comparison, at the frame that failed, to be quick. */
export async function shrink(script, failedFrame, failsAsScript) {
  const fails = (shorter) => failsAsScript({ ...script, ...shorter });
  let { nodes } = script;
  let frames = script.frames.slice(0, failedFrame);
  const joined = [frames.flatMap((steps) => [...steps, DRAW]).slice(0, -1)];
  if (await fails({ nodes, frames: joined })) frames = joined;
  if (await fails({ nodes: [], frames })) nodes = [];
  for (let round = 0; round < 2; round++) {
    for (const at of frames.keys()) {
      const withSteps = (steps) => frames.with(at, steps);
      frames = withSteps(await prune(frames[at], (steps) => fails({ nodes, frames: withSteps(steps) })));
    }
    nodes = await prune(nodes, (fewer) => fails({ nodes: fewer, frames }));
  }
  return { ...script, nodes, frames };
}
