// Checks what the packages' sources use of the browser against MDN's compatibility data, for the oldest browsers that the
// manual names. TypeScript tells which of the browser's interfaces each name belongs to.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const [, chrome, firefox, safari] = /needs Chrome (\d+), Firefox (\d+) or Safari (\d+(?:\.\d+)?)/.exec(
  readFileSync('docs/backends.md', 'utf8'),
);
const OLDEST = { chrome, firefox, safari, safari_ios: safari };

/** What some of those browsers lack, and why Oriel works there all the same. A name covers all that begins with it. */
const OPTIONAL = {
  GPU: 'WebGL2 is used where there is no WebGPU.',
  'Navigator.gpu': 'The same.',
  'CanvasRenderingContext2D.filter': 'The Canvas 2D backend reports that it cannot blur.',
  'CanvasRenderingContext2D.letterSpacing': 'Letters are then placed one by one.',
  'CanvasRenderingContext2D.wordSpacing': 'The same.',
  'ResizeObserverEntry.devicePixelContentBoxSize': 'The size in CSS pixels is rounded instead.',
  'contain-intrinsic-size': 'A canvas that collapses without it is given a width.',
  'forced-color-adjust': 'Safari has no forced colours to adjust.',
};

const isNewer = (version, than) => version.localeCompare(than, 'en', { numeric: true }) > 0;

function isSupported(statements, version) {
  return [statements]
    .flat()
    .some(({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) => {
      if (!added || added === 'preview' || flags || prefix || alternative_name) return false;
      return !isNewer(added.replace('≤', ''), version) && (!removed || isNewer(removed, version));
    });
}

const toCssName = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function lookUp(owner, member) {
  if (/^CSSStyle(Declaration|Properties)$/.test(owner) && data.css.properties[toCssName(member)])
    return { name: toCssName(member), feature: data.css.properties[toCssName(member)] };
  const plain = owner.replace(/^Readonly|Constructor$/g, '');
  const { builtins } = data.javascript;
  const features = data.api[plain] ?? (builtins[plain]?.[member] ? builtins[plain] : undefined) ?? builtins.Intl[plain];
  const feature = features?.[member] ?? features?.[`${member}_static`];
  return feature && { name: `${plain}.${member}`, feature };
}

const program = (() => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const forBrowsers = (name) => /packages\/(?!node)[^/]+\/src\/(?!command)/.test(name) && !name.endsWith('.test.ts');
  return ts.createProgram(fileNames.filter(forBrowsers), options);
})();
const checker = program.getTypeChecker();

const builtInDeclarationsOf = (symbol) =>
  symbol?.declarations?.filter((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())) ?? [];

/** MDN lists the member of a mixin under each interface that has it, so the type that it is read from counts too. */
function featureOfMember(type, member) {
  const [declaration] = builtInDeclarationsOf(type.getNonNullableType().getProperty(member));
  if (!declaration) return undefined;
  const owners = [declaration.parent.name?.text, type.getNonNullableType().symbol?.name, 'HTMLElement', 'Element'];
  const variable = ts.findAncestor(declaration, ts.isVariableDeclaration);
  if (variable) owners.unshift(variable.name.text);
  return owners.map((owner) => owner && lookUp(owner, member)).find(Boolean);
}

function featuresOf(node) {
  const typeAt = (place) => checker.getTypeAtLocation(place);
  if (ts.isPropertyAccessExpression(node)) return [featureOfMember(typeAt(node.expression), node.name.text)];
  if (ts.isObjectBindingPattern(node))
    return node.elements.map(({ name, propertyName = name }) => featureOfMember(typeAt(node), propertyName.getText()));
  if (ts.isCallExpression(node) && node.expression.getText() === 'Object.assign') {
    const [target, ...sources] = node.arguments;
    const members = sources.flatMap((source) => typeAt(source).getProperties());
    return members.map(({ name }) => featureOfMember(typeAt(target), name));
  }
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))
    return [...node.text.matchAll(/(?:^|;)\s*([a-z-]+):\S/g)].map(([, name]) => lookUp('CSSStyleDeclaration', name));
  if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node) || node.parent.name === node) return [];
  const feature = data.api[node.text] ?? data.api.Window[node.text] ?? data.javascript.builtins[node.text];
  return feature && builtInDeclarationsOf(checker.getSymbolAtLocation(node)).length > 0
    ? [{ name: node.text, feature }]
    : [];
}

const problems = new Set();
const excused = new Set();
const seen = new Set();

function check(node) {
  for (const { name, feature } of featuresOf(node).filter((found) => found?.feature.__compat)) {
    const lacking = Object.entries(OLDEST).filter(
      ([browser, version]) => !isSupported(feature.__compat.support[browser], version),
    );
    const excuse = Object.keys(OPTIONAL).find((each) => name.startsWith(each));
    seen.add(name);
    if (lacking.length === 0) continue;
    const file = relative('.', node.getSourceFile().fileName);
    if (excuse) excused.add(excuse);
    else problems.add(`${file} uses ${name}, which is not in ${lacking.map((pair) => pair.join(' ')).join(', ')}.`);
  }
  ts.forEachChild(node, check);
}

for (const name of program.getRootFileNames()) check(program.getSourceFile(name));
for (const name of Object.keys(OPTIONAL)) if (!excused.has(name)) problems.add(`${name} needs no excuse any more.`);
if (problems.size === 0) console.log(`${seen.size} features of the browser were checked.`);
else {
  console.error(
    [...problems, 'Do without it, or work without it and list it in scripts/check-browsers.js.'].join('\n'),
  );
  process.exitCode = 1;
}
