// Type-checks the code in the manual and in `@example` comments, each snippet as a module of its own.
// One that imports from 'pixi.js' must import all that it uses. Any other gets Oriel's and Pixi's names for free.
// The variables that snippets take for granted, such as `engine`, are declared in ambient.ts.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { findSnippets } from './findSnippets.js';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
Object.assign(options, { jsx: ts.JsxEmit.ReactJSX, verbatimModuleSyntax: false });

const AMBIENT = resolve('scripts/docs/ambient.ts');
const MODULES = [...readdirSync('packages').map((name) => `oriel/${name}`), 'pixi.js'];
const parsed = new Map();

/** The modules are put in tests/, which has the other packages that the manual mentions. */
function compile(modules) {
  const paths = modules.map(({ isJsx }, index) => resolve(`tests/snippet${index}.${isJsx ? 'tsx' : 'ts'}`));
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (path, settings) => {
    const module = modules[paths.indexOf(resolve(path))];
    if (module) return ts.createSourceFile(path, module.code, settings);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, settings));
    return parsed.get(path);
  };
  const program = ts.createProgram([AMBIENT, ...paths], options, host);
  return { program, files: paths.map((path) => program.getSourceFile(path)) };
}

/** Each name that can be imported, and where from. Oriel's come before Pixi's. */
function findExports() {
  const { program, files } = compile(MODULES.map((name) => ({ code: `export * from '${name}';` })));
  const checker = program.getTypeChecker();
  const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file));
  return new Map(files.flatMap((file, index) => exportsOf(file).map(({ name }) => [name, MODULES[index]])).reverse());
}

/** On the snippet's first line, so that the others keep their numbers. */
function withImports(snippet, moduleOf) {
  const { code } = snippet;
  const words = code.includes("from 'pixi.js'") ? [] : [...new Set(code.match(/\w+/g))];
  const isOwn = (name) => new RegExp(`(import [^;]*(?<!\\w)|(const|let|class|function) )${name}\\b(?! as )`).test(code);
  const isWanted = (name) =>
    moduleOf.has(name) && !isOwn(name) && !(moduleOf.get(name) === 'pixi.js' && /^[a-z]/.test(name));
  const imports = words.filter(isWanted).map((name) => `import { ${name} } from '${moduleOf.get(name)}';`);
  return { ...snippet, code: `export {};${imports.join('')}${code}` };
}

const moduleOf = findExports();
const snippets = findSnippets().map((snippet) => withImports(snippet, moduleOf));
const { program, files } = compile(snippets);
const checked = [
  ...snippets.map((snippet, index) => [files[index], snippet]),
  [program.getSourceFile(AMBIENT), { file: AMBIENT, line: 1 }],
];

let faults = 0;
for (const [source, { file, line }] of checked) {
  for (const fault of [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]) {
    const at = line + source.getLineAndCharacterOfPosition(fault.start).line;
    console.error(`${file}:${at}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
    faults++;
  }
}
console.log(`${snippets.length} snippets, ${faults} errors.`);
if (faults > 0) console.error('If a snippet takes a variable for granted, declare it in scripts/docs/ambient.ts.');
process.exitCode = Number(faults > 0);
