import { PEERS } from '../runner/peers.js';
import { WORKLOADS } from '../workloads/definitions.js';
import { formatNumber, section } from './markdown.js';
import { cellLabel } from './Results.js';

const FAILED = '**FAILED**';

const titlesOf = (peers) => peers.map((peer) => PEERS[peer].title);
const figuresOf = (cell, names) => names.map((name) => formatNumber(cell[name]));

function times(results) {
  const describe = (cell) => {
    if (!cell) return '';
    if (cell.fault) return FAILED;
    return formatNumber(cell.time) + (cell.js === undefined ? '' : ` (${formatNumber(cell.js)})`);
  };
  return section(
    'Times',
    "Milliseconds a frame for each peer's fastest variant, with the JavaScript part in brackets.",
    ['Workload', ...titlesOf(results.peers)],
    results.workloads.map((workload) => [
      `${workload}: ${WORKLOADS[workload].title}`,
      ...results.peers.map((peer) => describe(results.best(workload, peer))),
    ]),
  );
}

function ratios(results) {
  const others = results.peers.filter((peer) => peer !== 'oriel');
  const describe = (oriel, other) => {
    if (!other) return '';
    return oriel.fault || other.fault ? FAILED : `${formatNumber(other.time / oriel.time)}×`;
  };
  const rows = results.workloads.flatMap((workload) => {
    const oriel = results.best(workload, 'oriel');
    if (!oriel || !others.some((peer) => results.best(workload, peer))) return [];
    return [[workload, ...others.map((peer) => describe(oriel, results.best(workload, peer)))]];
  });
  return section(
    'Ratios',
    "The peer's time ÷ Oriel's: above 1, Oriel is faster.",
    ['Workload', ...titlesOf(others)],
    rows,
  );
}

function counters({ cells }) {
  const columns = {
    js: 'JavaScript ms',
    targetsDrawn: 'Targets drawn',
    drawCalls: 'Draw calls',
    pixelsRepainted: 'Pixels repainted',
    bytesUploaded: 'Bytes uploaded',
    gpuCalls: 'WebGL calls',
    idleGpuCalls: 'WebGL calls once idle',
  };
  return section(
    'Oriel, whatever the GPU',
    'For one frame. WebGL calls are counted at the API, the other counts come from `engine.stats`.',
    ['Workload', ...Object.values(columns)],
    cells.filter((cell) => 'gpuCalls' in cell).map((cell) => [cell.workload, ...figuresOf(cell, Object.keys(columns))]),
  );
}

function memoryAndStart({ cells }) {
  return section(
    'Memory and start',
    'Memory is in bytes a sprite. Leafer draws while it builds, so only the last column compares with it.',
    ['Cell', 'Memory', 'Heap', 'Buffers', 'First frame ms', 'Building and first frame ms'],
    cells
      .filter((cell) => 'memory' in cell)
      .map((cell) => [cell.label, ...figuresOf(cell, ['memory', 'heap', 'buffers', 'firstFrame', 'start'])]),
  );
}

function everyCell({ cells }) {
  const range = ({ rounds }) => {
    const roundTimes = rounds.map((round) => round.time);
    return [...new Set([Math.min(...roundTimes), Math.max(...roundTimes)])].map(formatNumber).join(' to ');
  };
  return section(
    'Every cell',
    'In milliseconds.',
    ['Workload', 'Peer', 'Time in each round', 'JavaScript', 'Mean', '90th percentile', 'Frames', 'Picture'],
    cells.map((cell) => [
      cell.workload,
      cellLabel(cell),
      cell.fault ? '' : range(cell),
      ...figuresOf(cell, ['js', 'mean', 'p90', 'frames']),
      cell.fault ? FAILED : 'right',
    ]),
  );
}

export const workloadTables = (results) => [
  everyCell(results),
  times(results),
  ratios(results),
  counters(results),
  memoryAndStart(results),
];
