import { PEERS } from '../runner/peers.js';
import { formatNumber, section } from './markdown.js';

const FAILED = '**FAILED**';

/** A cell for each gesture of each job, as `Results` takes them. A job that failed as a whole fails them all. */
export function boardCells(jobs) {
  return jobs.flatMap(({ name, cards, peer, gestures, label, rounds, fault }) =>
    [...new Set(['open', ...gestures])].map((gesture) => {
      const own = rounds.map((round) => round.gestures?.[gesture] ?? {});
      const cell = { workload: `${name} ${cards} ${gesture}`, peer, variant: 'default', label: `${label} ${gesture}` };
      return { ...cell, rounds: own, fault: fault ?? own.find((round) => round.fault)?.fault };
    }),
  );
}

const megabytes = (bytes) => bytes && bytes / 1e6;

function everyCell({ cells }) {
  const columns = {
    Mean: (cell) => cell.time,
    Slowest: (cell) => cell.slowest,
    JavaScript: (cell) => cell.js,
    'Catching up': (cell) => cell.catchUp,
    'Soft frames': (cell) => cell.softFrames,
    'Draw calls': (cell) => cell.drawCalls,
    'Bytes uploaded': (cell) => cell.bytesUploaded,
    'Textures, MB': (cell) => megabytes(cell.textureBytes),
    'Memory, MB': (cell) => megabytes(cell.memory),
    Frames: (cell) => cell.frames,
  };
  return section(
    'Boards: every cell',
    'Times are in milliseconds. Each mean includes its share of the catching up, which is given in all.',
    ['Board, cards, gesture', 'Peer', ...Object.keys(columns), 'Pictures'],
    cells.map((cell) => [
      cell.workload,
      cell.peer,
      ...Object.values(columns).map((figureOf) => formatNumber(figureOf(cell))),
      cell.fault ? FAILED : 'right',
    ]),
  );
}

function sideBySide(results) {
  const describe = (cell, oriel) => {
    if (!cell || cell.fault) return cell ? FAILED : '';
    const ratio = cell !== oriel && oriel?.time ? `, ${formatNumber(cell.time / oriel.time)}×` : '';
    return `${formatNumber(cell.time)} (${formatNumber(cell.js)})${ratio}`;
  };
  return section(
    'Boards: side by side',
    "Mean milliseconds a frame, the JavaScript part in brackets, and the peer's time ÷ Oriel's: above 1, Oriel is faster.",
    ['Board, cards, gesture', ...results.peers.map((peer) => PEERS[peer].title)],
    results.workloads.map((workload) => [
      workload,
      ...results.peers.map((peer) => describe(results.best(workload, peer), results.best(workload, 'oriel'))),
    ]),
  );
}

export const boardTables = (results) => [everyCell(results), sideBySide(results)];
