import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

/** Puts the licences of the packages that a bundle contains beside it. */
export const collectLicenses = (): Rolldown.Plugin => ({
  name: 'collect-licenses',
  generateBundle() {
    const matches = [...this.getModuleIds()].map((id) => /^.*node_modules[/\\]((?:@[^/\\]+[/\\])?[^/\\]+)/.exec(id));
    const folders = new Map(matches.filter((match) => match !== null).map(([folder, name]) => [name, folder]));
    const notices = [...folders].toSorted().map(([name, folder]) => {
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      if (!file) this.error(`${name} has no licence file, so it can't be bundled.`);
      return `# ${name}\n\n${readFileSync(join(folder, file!), 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: notices.join('\n\n') });
  },
});
