import { GESTURE_NAMES } from '../boards/definitions.js';
import { formatNumber } from './markdown.js';

const PLAIN = 'pixi-plain';
const ZOOMED = ['board', 'shadows']
  .flatMap((name) => [`${name} 5000`, `${name} 50000`])
  .concat(
    'untidy 5000',
    'icons 1500',
    'emoji 1000',
    'map 241',
    'wires 3000',
    'counties 3142',
    'graph 2000',
    'graph 4000',
  );
const FIGURE_NAMES = {
  time: 'time',
  js: 'JavaScript time',
  memory: 'memory',
};

// A target names the cells it needs as [workload, who], and works its value out from them.

const own = (workload, label, figure, unit, bound) => ({
  label,
  cells: [[workload, 'oriel']],
  value: (oriel) => oriel[figure],
  unit,
  ...bound,
});

const speedUp = (workload, peer, bound) => ({
  label: `speed-up over ${peer}`,
  cells: [
    [workload, 'oriel'],
    [workload, peer],
  ],
  value: (oriel, other) => other.time / oriel.time,
  ...bound,
});

const shareOfPlain = (workload, figure, atMost) => ({
  label: `${FIGURE_NAMES[figure]} ÷ that of ${PLAIN}`,
  cells: [
    [workload, 'oriel'],
    [workload, PLAIN],
  ],
  value: (oriel, plain) => oriel[figure] / plain[figure],
  atMost,
});

const shareOfOwn = (workload, otherWorkload, atMost, figure = 'time') => ({
  label: `${FIGURE_NAMES[figure]} ÷ its own on ${otherWorkload}`,
  cells: [
    [workload, 'oriel'],
    [otherWorkload, 'oriel'],
  ],
  value: (oriel, other) => oriel[figure] / other[figure],
  atMost,
});

const TARGETS = [
  own('A', 'GPU calls', 'idleGpuCalls', '', { atMost: 0 }),
  shareOfPlain('C', 'js', 2),
  speedUp('board 5000 open', 'leafer', { atLeast: 1, aim: 1.5 }),
  speedUp('board 5000 zoom', 'leafer', { atLeast: 1.2, aim: 2 }),
  speedUp('board 5000 type', 'leafer', { atLeast: 2, aim: 3 }),
  ...['icons 1500', 'emoji 1000'].flatMap((scene) => [
    speedUp(`${scene} open`, 'leafer', { atLeast: 0.5, aim: 1 }),
    speedUp(`${scene} zoom`, 'leafer', { atLeast: 0.8, aim: 2 }),
    speedUp(`${scene} selection`, 'leafer', { atLeast: 1.5, aim: 3 }),
  ]),
  ...['map 241', 'wires 3000'].flatMap((scene) => [
    speedUp(`${scene} zoom`, 'leafer', { atLeast: 0.35, aim: 1 }),
    speedUp(`${scene} selection`, 'leafer', { atLeast: 0.25, aim: 1 }),
    {
      ...speedUp(`${scene} zoom`, 'leafer', { atMost: 1 }),
      label: "JavaScript time ÷ leafer's whole frame",
      value: (oriel, leafer) => oriel.js / leafer.time,
    },
  ]),
  speedUp('graph 2000 open', 'leafer', { atLeast: 0.6, aim: 1.5 }),
  speedUp('graph 2000 zoom', 'leafer', { atLeast: 1, aim: 2 }),
  speedUp('graph 2000 selection', 'leafer', { atLeast: 2, aim: 4 }),
  speedUp('graph 2000 pan', 'leafer', { atLeast: 1.5, aim: 2.5 }),
  {
    ...speedUp('graph 4000 zoom', 'leafer', { atLeast: 2.5 }),
    label: 'speed-up of the slowest frame over leafer',
    value: (oriel, leafer) => leafer.slowest / oriel.slowest,
  },
  ...ZOOMED.map((scene) => ({
    ...own(`${scene} zoom`, 'slowest frame ÷ one that only resamples', 'slowest', '×', { atMost: 3.5 }),
    value: (oriel) => oriel.slowest / oriel.quickestSoft,
  })),
  shareOfOwn('board 50000 zoom', 'board 5000 zoom', 1.5),
  own('graph 2000 open', 'draw calls', 'drawCalls', '', { atMost: 12 }),
  ...['open', 'pan', 'zoom', 'selection'].map((name) => shareOfOwn(`graph 20000 ${name}`, `graph 2000 ${name}`, 12)),
  shareOfOwn('graph 20000 open', 'graph 2000 open', 12, 'memory'),
  ...GESTURE_NAMES.slice(1).map((name) => speedUp(`untidy 5000 ${name}`, 'leafer', { atLeast: 1.2, aim: 2 })),
];

export const TARGET_HEADER = ['Target', 'Measured', 'Result'];

/** The columns of `TARGET_HEADER` for a value. A target with no bound is only reported. */
export function judge(value, { atLeast, atMost, above, aim, unit = '×' }) {
  const [sign, bound, isMet] =
    [
      ['≥', atLeast, value >= atLeast],
      ['≤', atMost, value <= atMost],
      ['>', above, value > above],
    ].find(([, limit]) => limit !== undefined) ?? [];
  const target = sign ? `${sign} ${bound}${unit}${aim ? `, aiming at ${aim}${unit}` : ''}` : 'none';
  if (value === undefined) return [target, '', '**FAILED**'];
  return [target, `${formatNumber(value)}${unit}`, !sign ? '' : isMet ? 'met' : '**missed**'];
}

/** A row for each target whose cells were all run. */
export function targetRows(results) {
  return TARGETS.flatMap((target) => {
    const cells = target.cells.map(([workload, who]) => results.best(workload, who));
    if (cells.includes(undefined)) return [];
    const value = cells.some((cell) => cell.fault) ? undefined : target.value(...cells);
    return [[cells[0].workload, target.label, ...judge(value, target)]];
  });
}
