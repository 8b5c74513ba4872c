// A program's minifier can't rename properties, and those are most of what it leaves of Oriel. This step of the build
// renames the ones that only `core` and `scene2d` themselves can see, and takes the comments out of their shaders.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const OWN = /^(core|scene2d)[\\/]/;
/** Types in these folders may describe objects of Pixi's plug-ins or of the browser. */
const DESCRIBES_OTHERS = /[\\/](pixi|dom|platform)[\\/]/;
const DEPENDENCIES = ['pixi.js/dist/pixi.min.mjs', 'flatbush/index.js', 'eventemitter3/index.js'];
const IS_SHADER = /\b(vec[234]|float) \w+/;
const LETTERS = 'etnraoislcdhupmfgbxyvwkzjq';

const require = createRequire(import.meta.url);
const wordsIn = (text) => text.match(/[A-Za-z_$][\w$]*/g) ?? [];
const filesIn = (folder, pattern) => readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));

function nodesOf(path) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return nodes;
}

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);

/** Whether a node names a property. In a shorthand such as `{ box }`, it names a variable too. */
function roleOf(node) {
  const { parent } = node;
  if (!ts.isIdentifier(node)) return null;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken)
    return parent.propertyName === node
      ? 'property'
      : !parent.propertyName && parent.name === node
        ? 'shorthand'
        : null;
  if (parent.name !== node) return null;
  if (ts.isShorthandPropertyAssignment(parent)) return 'shorthand';
  return ts.isPropertyAccessExpression(parent) || ts.isObjectLiteralElement(parent) || ts.isClassElement(parent)
    ? 'property'
    : null;
}

/** The members that the sources declare, less every name that anything else might know. */
function findHiddenNames(sources, dist) {
  const [hidden, known] = [new Set(), new Set()];
  const know = (words) => words.forEach((word) => known.add(word));
  for (const file of filesIn(sources, /^(core|scene2d)[\\/]src.*(?<!\.test)\.ts$/)) {
    for (const node of nodesOf(join(sources, file))) {
      if (!node.name || !node.parent || !isMember(node)) continue;
      (ts.isTypeElement(node) && DESCRIBES_OTHERS.test(file) ? known : hidden).add(node.name.text);
    }
  }
  const libraries = dirname(require.resolve('typescript'));
  const paths = [
    ...filesIn(dist, /^(?!browser).*\.(js|d\.ts)$/).map((file) => join(dist, file)),
    ...filesIn(libraries, /^lib\.(dom|es).*\.d\.ts$/).map((file) => join(libraries, file)),
    ...DEPENDENCIES.map((file) => join(sources, '../node_modules', file)),
  ];
  for (const path of paths) {
    const isOwn = path.startsWith(dist) && OWN.test(relative(dist, path)) && path.endsWith('.js');
    for (const node of nodesOf(path)) {
      // A text may be a key, or a list of them, unless it is a sentence or a shader.
      if (isText(node) && !/[.;:]\s/.test(node.text)) know(wordsIn(node.text));
      else if (isOwn) continue;
      else if (path.endsWith('.ts') ? node.name && node.parent && isMember(node) && !isPrivate(node) : roleOf(node))
        known.add((node.name ?? node).text);
    }
  }
  const isFree = (name) => !known.has(name);
  return { hidden: new Set([...hidden].filter(isFree)), shortNames: SHORT_NAMES.filter(isFree) };
}

const isPrivate = (declaration) => !!(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private);

/** A capital keeps them apart from the fields of a program's subclass. */
const SHORT_NAMES = [...LETTERS.toUpperCase()].flatMap((first) =>
  [...`${LETTERS}${LETTERS.toUpperCase()}`].map((second) => first + second),
);

export function shortenNames(sources, dist) {
  const { hidden, shortNames } = findHiddenNames(sources, dist);
  const files = filesIn(dist, /\.js$/)
    .filter((file) => OWN.test(file))
    .sort()
    .map((file) => [join(dist, file), nodesOf(join(dist, file))]);
  const counts = new Map();
  for (const node of files.flatMap(([, nodes]) => nodes))
    if (hidden.has(node.text) && roleOf(node)) counts.set(node.text, (counts.get(node.text) ?? 0) + 1);
  const names = new Map(
    [...counts].sort((a, b) => b[1] - a[1]).map(([name], rank) => [name, shortNames[rank] ?? name]),
  );

  for (const [path, nodes] of files) {
    let code = readFileSync(path, 'utf8');
    for (const node of nodes.toSorted((a, b) => b.end - a.end)) {
      const role = names.has(node.text) && roleOf(node);
      let text;
      if (role) text = names.get(node.text) + (role === 'shorthand' ? `: ${node.text}` : '');
      else if (ts.isTemplateLiteralToken(node) && IS_SHADER.test(ts.findAncestor(node, ts.isTemplateLiteral).getText()))
        text = node
          .getText()
          .replace(/^\s*\/\/.*\n/gm, '')
          .replace(/\n\s+/g, '\n')
          .replace(/ ([*/+]) /g, '$1');
      if (text) code = code.slice(0, node.getStart()) + text + code.slice(node.end);
    }
    writeFileSync(path, code);
  }
}
