import { existsSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ARTWORK } from '../artwork/definitions.js';
import { BOARDS, FRAMES, GESTURE_NAMES, SCREENSHOT_ZOOMS } from '../boards/definitions.js';
import { WORKLOADS } from '../workloads/definitions.js';
import { benchPath } from './paths.js';
import { PEERS, variantNames } from './peers.js';

function caseNames() {
  const files = existsSync(benchPath('cases')) ? readdirSync(benchPath('cases')) : [];
  return files.filter((file) => file.endsWith('.js')).map((file) => file.slice(0, -'.js'.length));
}

export const usage = () => `Usage: npm run bench -- [workloads, boards and cases] [options]

  Workloads          ${Object.keys(WORKLOADS).join(' ')}
  Boards             ${Object.keys(BOARDS).join(' ')}
  Artwork            ${Object.keys(ARTWORK).join(' ')}
  Cases              ${caseNames().join(' ') || '(none)'}
  --peers a,b        ${Object.keys(PEERS).join(' ')}
  --variants a,b     ${variantNames().join(' ')}
  --all-variants     also run the variants that are known to be slower
  --rounds N         measure everything N times and take the median (1)
  --budget MS        how long to time each cell's frames (1000)
  --profile          print the functions with the most self time
  --cards N,M        the boards' sizes
  --gestures a,b     ${GESTURE_NAMES.join(' ')}
  --frames N         the timed frames of each gesture (${FRAMES}, or fewer for a slow peer)
  --screenshots      save each board at ${SCREENSHOT_ZOOMS.map((zoom) => `${zoom * 100}%`).join(', ')}
  --help`;

function checkNames(names, known, what) {
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no ${what} "${unknown}". Choose from: ${known.join(', ')}.`);
  return names && [...new Set(names)];
}

function positiveInteger(text, option) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${option} is "${text}". Give a whole number above 0.`);
  return Number(text);
}

export function parseOptions(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      peers: { type: 'string' },
      variants: { type: 'string' },
      'all-variants': { type: 'boolean' },
      rounds: { type: 'string', default: '1' },
      budget: { type: 'string', default: '1000' },
      profile: { type: 'boolean' },
      cards: { type: 'string' },
      gestures: { type: 'string' },
      frames: { type: 'string' },
      screenshots: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const everything = [...Object.keys(WORKLOADS), ...Object.keys(BOARDS), ...Object.keys(ARTWORK), ...caseNames()];
  const named = positionals.flatMap((list) => list.split(','));
  const chosen = named.length ? checkNames(named, everything, 'workload, board or case') : everything;
  return {
    workloads: chosen.filter((name) => name in WORKLOADS),
    boards: chosen.filter((name) => name in BOARDS || name in ARTWORK),
    cases: chosen.filter((name) => caseNames().includes(name)),
    peers: checkNames(values.peers?.split(','), Object.keys(PEERS), 'peer') ?? Object.keys(PEERS),
    variants: checkNames(values.variants?.split(','), variantNames(), 'variant'),
    allVariants: values['all-variants'],
    rounds: positiveInteger(values.rounds, '--rounds'),
    budget: positiveInteger(values.budget, '--budget'),
    profile: values.profile,
    cards: values.cards?.split(',').map((text) => positiveInteger(text, '--cards')),
    gestures: checkNames(values.gestures?.split(','), GESTURE_NAMES, 'gesture') ?? GESTURE_NAMES,
    frames: values.frames === undefined ? undefined : positiveInteger(values.frames, '--frames'),
    screenshots: values.screenshots,
    help: values.help,
  };
}
