import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FENCE = /^ *```(tsx?|js)\n(.*?)^ *```/gms;
const EXAMPLE = /@example\n(.*?)^ *\*(?:\/| @)/gms;

const ONE_PROGRAM = '<!-- The TypeScript blocks of this page are one program. -->';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

function search(file, pattern, read) {
  const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(pattern)].map((match) => ({
    file,
    line: text.slice(0, match.index).split('\n').length + 1,
    ...read(match),
  }));
}

/** A page's code blocks. Those of a guide are joined, with each on the lines that it has in the page. */
export function snippetsIn(file) {
  const blocks = search(file, FENCE, ([, language, code]) => ({ code, isJsx: language === 'tsx' }));
  if (!readFileSync(file, 'utf8').includes(ONE_PROGRAM)) return blocks;
  const append = (program, { line, code }) => program + '\n'.repeat(line - program.split('\n').length) + code;
  return [{ file, line: 1, code: blocks.reduce(append, '') }];
}

/** The code blocks of the manual and the `@example` blocks of the sources, each with its file and first line. */
export function findSnippets() {
  const pages = [...readdirSync('.').filter((file) => file.endsWith('.md')), ...filesIn('docs', /\.md$/)];
  const sources = readdirSync('packages').flatMap((name) => filesIn(`packages/${name}/src`, /(?<!\.test)\.ts$/));
  return [
    ...pages.flatMap(snippetsIn),
    ...sources.flatMap((file) => search(file, EXAMPLE, ([, code]) => ({ code: code.replace(/^ *\* ?/gm, '') }))),
  ];
}
