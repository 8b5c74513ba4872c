import { existsSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { WORKLOADS } from '../workloads/definitions.js';
import { benchPath } from './paths.js';
import { PEERS, variantNames } from './peers.js';

function caseNames() {
  const files = existsSync(benchPath('cases')) ? readdirSync(benchPath('cases')) : [];
  return files.filter((file) => file.endsWith('.js')).map((file) => file.slice(0, -'.js'.length));
}

export const usage = () => `Usage: npm run bench -- [workloads and cases] [options]

  Workloads          ${Object.keys(WORKLOADS).join(' ')}
  Cases              ${caseNames().join(' ') || '(none)'}
  --peers a,b        ${Object.keys(PEERS).join(' ')}
  --variants a,b     ${variantNames().join(' ')}
  --all-variants     also run the variants that are known to be slower
  --rounds N         measure everything N times and take the median (1)
  --budget MS        how long to time each cell's frames (1000)
  --profile          print the functions with the most self time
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
      help: { type: 'boolean' },
    },
  });
  const everything = [...Object.keys(WORKLOADS), ...caseNames()];
  const named = positionals.flatMap((list) => list.split(','));
  const chosen = named.length ? checkNames(named, everything, 'workload or case') : everything;
  return {
    workloads: chosen.filter((name) => name in WORKLOADS),
    cases: chosen.filter((name) => !(name in WORKLOADS)),
    peers: checkNames(values.peers?.split(','), Object.keys(PEERS), 'peer') ?? Object.keys(PEERS),
    variants: checkNames(values.variants?.split(','), variantNames(), 'variant'),
    allVariants: values['all-variants'],
    rounds: positiveInteger(values.rounds, '--rounds'),
    budget: positiveInteger(values.budget, '--budget'),
    profile: values.profile,
    help: values.help,
  };
}
