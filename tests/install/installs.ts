import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const [PNPM] = /pnpm@[\d.]+/.exec(manifest.scripts.setup);

/** As from a user's shell: without what `npm test` and vitest put in the environment about this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local_prefix)|NODE_(ENV|PATH)|VITEST|GIT_(DIR|INDEX|WORK))/.test(name),
  ),
);

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export async function pack(folder) {
  await run('.', 'npm', 'pack', '--pack-destination', folder);
  return join(folder, `oriel-${manifest.version}.tgz`);
}

/** A repository of the working tree as it is, committed or not. */
export async function commit(folder) {
  const repository = join(folder, 'repository');
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Oriel');
  return `git+${pathToFileURL(repository)}#${(await git('rev-parse', 'HEAD')).trim()}`;
}

/** Makes an empty project, and installs Oriel and Pixi in it. */
export async function install(project, manager, source, ...more) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  if (manager === 'pnpm' && source.startsWith('git+')) {
    writeFileSync(join(project, 'pnpm-workspace.yaml'), `onlyBuiltDependencies: ['oriel@${source}']\n`);
  }
  const packages = ['--prefer-offline', source, `pixi.js@${manifest.devDependencies['pixi.js']}`, ...more];
  if (manager === 'npm') await run(project, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  else await run(project, 'npx', '--yes', '--prefer-offline', PNPM, 'add', ...packages);
}
