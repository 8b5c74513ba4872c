import { GESTURE_NAMES } from '../boards/definitions.js';
import { formatNumber } from './markdown.js';
import { cellLabel } from './Results.js';

const PLAIN = 'pixi-plain';
const HAND_MADE_DAMAGE = 'konva/redraw';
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
  firstFrame: 'first frame',
  start: 'building and first frame',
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

const isPeer = (cell) => !cell.peer.startsWith('oriel');

const overFastest = (workload, bound) => ({
  ...speedUp(workload, isPeer, bound),
  label: 'speed-up over the fastest peer run',
  namesPeer: true,
});

/** Against every peer, and again without the one whose program does the damage tracking for its library. */
const overFastestBothWays = (workload, bound) => [
  overFastest(workload, bound),
  {
    ...speedUp(workload, (cell) => isPeer(cell) && cellLabel(cell) !== HAND_MADE_DAMAGE, bound),
    label: `the same, leaving out ${HAND_MADE_DAMAGE}`,
    namesPeer: true,
  },
];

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

const idle = (workload) => [
  own(workload, 'GPU calls', 'idleGpuCalls', '', { atMost: 0 }),
  own(workload, 'time', 'time', ' ms', { atMost: 0.05 }),
];

const TARGETS = [
  ...idle('A'),
  ...idle('A10'),
  speedUp('B', PLAIN, { atLeast: 100 }),
  ...overFastestBothWays('B', { above: 1 }),
  shareOfPlain('C', 'js', 2),
  ...overFastestBothWays('D100', { above: 1 }),
  speedUp('D100', PLAIN, { atLeast: 70 }),
  shareOfOwn('D100', 'D10', 2),
  {
    label: `bytes a sprite over ${PLAIN}`,
    cells: [
      ['D100', 'oriel'],
      ['D100', PLAIN],
    ],
    value: (oriel, plain) => oriel.memory - plain.memory,
    unit: ' B',
    atMost: 200,
  },
  shareOfPlain('D100', 'firstFrame', 1.5),
  shareOfPlain('D100', 'start', 1.5),
  ...overFastestBothWays('E', { atLeast: 2 }),
  speedUp('E', 'pixi-tuned', { above: 1 }),
  shareOfPlain('E', 'js', 0.1),
  ...overFastestBothWays('D100r', { atLeast: 2 }),
  shareOfOwn('D100r', 'D100', 1.5),
  ...overFastestBothWays('Er', { atLeast: 2 }),
  shareOfOwn('Er', 'E', 1.5),
  speedUp('F', 'pixi-tuned', { atLeast: 2 }),
  speedUp('F', 'leafer', { atLeast: 1, aim: 2 }),
  speedUp('F', PLAIN, {}),
  ...overFastestBothWays('G', { above: 1 }),
  speedUp('G', PLAIN, { atLeast: 30 }),
  speedUp('H', PLAIN, { atLeast: 10 }),
  speedUp('I', PLAIN, { atLeast: 20 }),
  speedUp('board 5000 open', 'leafer', { atLeast: 1, aim: 1.5 }),
  speedUp('board 5000 zoom', 'leafer', { atLeast: 1.2, aim: 2 }),
  speedUp('board 5000 selection', 'leafer', { atLeast: 2, aim: 4 }),
  speedUp('board 5000 type', 'leafer', { atLeast: 2, aim: 3 }),
  speedUp('board 5000 overview', 'leafer', { atLeast: 5, aim: 12 }),
  speedUp('board 5000 pan', 'leafer', { atLeast: 1, aim: 1.5 }),
  speedUp('board 5000 group', 'leafer', { atLeast: 0.7, aim: 1.5 }),
  speedUp('shadows 5000 overview', 'leafer', { atLeast: 10, aim: 50 }),
  speedUp('shadows 5000 pan', 'leafer', { atLeast: 1.5, aim: 3 }),
  speedUp('shadows 5000 type', 'leafer', { atLeast: 1.5, aim: 3 }),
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
  own('board 5000 overview', 'draw calls', 'drawCalls', '', { atMost: 12 }),
  {
    ...own('board 5000 overview', 'textures', 'textureBytes', ' MB', { atMost: 30 }),
    value: (oriel) => oriel.textureBytes / 1e6,
  },
  shareOfPlain('board 5000 overview', 'js', 1),
  shareOfOwn('board 50000 open', 'board 5000 open', 12, 'memory'),
  // Typing should cost the same on any board, and its time varies by a quarter between runs.
  ...GESTURE_NAMES.map((name) => shareOfOwn(`board 50000 ${name}`, `board 5000 ${name}`, name === 'type' ? 1.25 : 12)),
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
    const label = target.namesPeer ? `${target.label} (${cellLabel(cells[1])})` : target.label;
    return [[cells[0].workload, label, ...judge(value, target)]];
  });
}
