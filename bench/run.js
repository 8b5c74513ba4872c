import { mkdirSync, writeFileSync } from 'node:fs';
import { boardCells } from './report/boardTables.js';
import { cellLabel } from './report/Results.js';
import { formatNumber } from './report/markdown.js';
import { renderReport } from './report/renderReport.js';
import { describeMachine } from './runner/describeMachine.js';
import { Lab } from './runner/Lab.js';
import { measureBoard, selectBoardJobs } from './runner/measureBoard.js';
import { measureCase } from './runner/measureCase.js';
import { measureCell } from './runner/measureCell.js';
import { parseOptions, usage } from './runner/options.js';
import { benchPath } from './runner/paths.js';
import { selectCells } from './runner/peers.js';

/** Adds one round to a cell, a board or a case. A fault is kept for the report, and the run goes on. */
async function runRound(job, measure, { budget, profile }) {
  const began = performance.now();
  const profiles = (job.profiles = []);
  const onProfile = profile ? (spanProfile) => profiles.push(spanProfile) : undefined;
  const round = await measure({ budget, onProfile }).catch((error) => ({ fault: error.message }));
  job.rounds.push(round);
  job.fault ??= round.fault;

  const outcome = round.fault ? `FAILED. ${round.fault}` : 'time' in round ? `${formatNumber(round.time)} ms` : 'done';
  console.error(`${job.label}: ${outcome} [${((performance.now() - began) / 1000).toFixed(1)} s]`);
}

function logGesture({ label }, gesture, { time, js, slowest, fault }) {
  const figures = `${formatNumber(time)} ms (${formatNumber(js)}), slowest ${formatNumber(slowest)}`;
  console.error(`${label} ${gesture}: ${figures}${fault ? `. FAILED. ${fault}` : ''}`);
}

async function runBenchmark(options) {
  const cells = selectCells(options).map((cell) => ({
    ...cell,
    label: `${cell.workload} ${cellLabel(cell)}`,
    rounds: [],
  }));
  const cases = options.cases.map((name) => ({ name, label: name, rounds: [] }));
  const boards = selectBoardJobs(options).map((job) => ({ ...job, rounds: [] }));
  if (!cells.length && !boards.length && !cases.length)
    throw new Error('None of those peers and variants runs those workloads.');

  const lab = await Lab.open();
  try {
    const machine = await describeMachine(lab);
    // Rounds are the outer loop, so that a slow spell of the machine doesn't fall on one cell alone.
    for (let round = 0; round < options.rounds; round++) {
      for (const cell of cells) await runRound(cell, (settings) => measureCell(lab, cell, settings), options);
      for (const job of boards) {
        const onGesture = (gesture, figures) => logGesture(job, gesture, figures);
        await runRound(job, ({ onProfile }) => measureBoard(lab, job, options, { onProfile, onGesture }), options);
      }
      for (const job of cases) await runRound(job, (settings) => measureCase(lab, job.name, settings), options);
    }
    return { options, machine, cells, boards, cases };
  } finally {
    await lab.close();
  }
}

async function main() {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) return console.log(usage());

  mkdirSync(benchPath('out'), { recursive: true });
  const run = await runBenchmark(options);
  const report = renderReport(run);
  writeFileSync(benchPath('out/results.json'), JSON.stringify(run, null, 2));
  writeFileSync(benchPath('out/report.md'), `${report}\n`);
  console.log(`\n${report}`);
  if ([...run.cells, ...boardCells(run.boards), ...run.cases].some((job) => job.fault)) process.exitCode = 1;
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
