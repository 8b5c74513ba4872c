import { averageRecords } from '../page/statistics.js';

export const cellLabel = ({ peer, variant }) => (variant === 'default' ? peer : `${peer}/${variant}`);

/** The cells of a run, each with the medians of its rounds. A cell that failed has no figures. */
export class Results {
  constructor(cells) {
    this.cells = cells.map((cell) => ({ ...cell, ...(cell.fault ? {} : averageRecords(cell.rounds)) }));
    this.workloads = [...new Set(cells.map((cell) => cell.workload))];
    this.peers = [...new Set(cells.map((cell) => cell.peer))];
  }

  /** A peer's fastest cell on a workload. If one of them failed, that one, since the fastest is then unknown. */
  best(workload, peer) {
    const candidates = this.cells.filter((cell) => cell.workload === workload && cell.peer === peer);
    return candidates.find((cell) => cell.fault) ?? candidates.sort((a, b) => a.time - b.time)[0];
  }
}
