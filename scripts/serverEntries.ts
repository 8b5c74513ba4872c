import type { Rolldown } from 'tsdown';

/**
 * Writes what Node gets for each entry, so that a page's modules can be imported to render it on a server: the same
 * module, after the global that Pixi needs. As sources, the bundler would put these imports in another order.
 */
export const serverEntries = (names: string[]): Rolldown.Plugin => ({
  name: 'server-entries',
  generateBundle() {
    for (const name of names) {
      const source = `import '../node/src/navigator.js';\nexport * from '../${name}.js';\n`;
      this.emitFile({ type: 'asset', fileName: `server/${name}.js`, source });
    }
  },
});
