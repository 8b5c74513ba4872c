import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('../packages', import.meta.url));

/** Vite aliases that serve `oriel/*` and `@oriel/*` from source, so that nothing needs building first. */
export const aliases = [{ find: /^@?oriel\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }];
