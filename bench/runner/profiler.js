const SAMPLING_MICROSECONDS = 100;
const TOP_FUNCTIONS = 20;
const LEFT_OUT = new Set(['(idle)', '(program)', 'requestAnimationFrame', 'untimedWait', 'untimed']);

/** The source file of each line of a bundle, from the comment that the bundler puts above each module. */
function sourceFilesByLine(script) {
  let file = '';
  return script.split('\n').map((line) => {
    const region = line.match(/^\/\/(?:#region)? (\S+\.[mc]?[jt]s)$/)?.[1];
    if (region) file = region.replace(/^.*node_modules\/|^(\.\.\/)+/, '');
    return file;
  });
}

/** The functions with the most self time, in milliseconds. */
function topFunctions({ nodes, samples, timeDeltas }, files) {
  const nodesById = new Map(nodes.map((node) => [node.id, node]));
  const leftOut = new Set();
  const leaveOut = (id) => {
    leftOut.add(id);
    nodesById.get(id).children?.forEach(leaveOut);
  };
  for (const node of nodes) if (LEFT_OUT.has(node.callFrame.functionName)) leaveOut(node.id);

  const functions = new Map();
  samples.forEach((id, index) => {
    if (leftOut.has(id)) return;
    const { functionName, url, lineNumber } = nodesById.get(id).callFrame;
    const key = `${functionName} ${url}:${lineNumber}`;
    const file = url.endsWith('/script.js') ? files[lineNumber] : '';
    if (!functions.has(key)) functions.set(key, { name: functionName || '(anonymous)', file, time: 0 });
    functions.get(key).time += (timeDeltas[index + 1] ?? 0) / 1000;
  });
  const sorted = [...functions.values()].sort((a, b) => b.time - a.time);
  return { total: sorted.reduce((sum, { time }) => sum + time, 0), functions: sorted.slice(0, TOP_FUNCTIONS) };
}

/** Gives the page `startProfile` and `stopProfile`, which its timing code calls around each timed span. */
export async function attachProfiler(page, session, script, onProfile) {
  const files = sourceFilesByLine(script);
  await page.exposeFunction('startProfile', async () => {
    await session.send('Profiler.enable');
    await session.send('Profiler.setSamplingInterval', { interval: SAMPLING_MICROSECONDS });
    await session.send('Profiler.start');
  });
  await page.exposeFunction('stopProfile', async (span, frames) => {
    const { profile } = await session.send('Profiler.stop');
    onProfile({ span, frames, ...topFunctions(profile, files) });
  });
}
