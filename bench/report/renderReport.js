import { averageRecords } from '../page/statistics.js';
import { boardCells, boardTables } from './boardTables.js';
import { formatNumber, section } from './markdown.js';
import { Results } from './Results.js';
import { judge, TARGET_HEADER, targetRows } from './targets.js';
import { workloadTables } from './workloadTables.js';

function caseTables({ name, rounds, fault }) {
  if (fault) return [];
  const [{ title, targets, checks, timings: firstRound }] = rounds;
  const timings = Object.fromEntries(
    Object.keys(firstRound).map((timing) => [timing, averageRecords(rounds.map((round) => round.timings[timing]))]),
  );
  const targetRow = ({ of, over, ...bound }) => {
    if (!over) return [of, ...judge(timings[of].time, { ...bound, unit: firstRound[of].unit ?? ' ms' })];
    return [`${of} ÷ ${over}`, ...judge(timings[of].time / timings[over].time, bound)];
  };
  return [
    section(
      title ? `${name}: ${title}` : name,
      `Checks passed: ${checks.map((check) => check.name).join('; ')}.`,
      ['Timing', 'ms', 'JavaScript ms'],
      Object.entries(timings).map(([timing, { time, js }]) => [
        timing,
        formatNumber(time) + (firstRound[timing].unit ?? ''),
        formatNumber(js),
      ]),
    ),
    section(`${name}: targets`, '', ['Of', ...TARGET_HEADER], targets.map(targetRow)),
  ];
}

function profileTables({ label, profiles }) {
  return profiles.map(({ span, frames, total, functions }) =>
    section(
      `Profile of ${label}: ${span}`,
      `${formatNumber(total / frames)} ms a frame on the main thread, over ${frames}. \`readPixels\` is the wait for the GPU.`,
      ['Self ms a frame', 'Share', 'Function', 'File'],
      functions.map(({ name, file, time }) => [
        formatNumber(time / frames),
        `${((100 * time) / total).toFixed(1)}%`,
        name,
        file,
      ]),
    ),
  );
}

function verdict(jobs) {
  const failed = jobs.filter((job) => job.fault);
  if (!failed.length) return 'Every picture and result was checked, and was right.';
  const rows = failed.map(({ label, fault }) => [label, fault.split('\n')[0]]);
  return section('FAILED', 'Nothing measured in these counts.', ['What', 'Why'], rows);
}

/** The whole run as Markdown. */
export function renderReport({ options, machine, cells, boards, cases }) {
  const gestureCells = boardCells(boards);
  const targets = targetRows(new Results([...cells, ...gestureCells]));
  const profiling = options.profile ? ', under the profiler, which slows JavaScript' : '';
  const facts = { ...machine, Rounds: `${options.rounds}, with a budget of ${options.budget} ms${profiling}` };
  return [
    '# Benchmark',
    Object.entries(facts)
      .map(([name, value]) => `- ${name}: ${value}`)
      .join('\n'),
    ...workloadTables(new Results(cells)),
    ...boardTables(new Results(gestureCells)),
    section('Targets', '', ['Workload', "Oriel's", ...TARGET_HEADER], targets),
    ...cases.flatMap(caseTables),
    ...[...cells, ...boards, ...cases].flatMap(profileTables),
    verdict([...cells, ...gestureCells, ...cases]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
