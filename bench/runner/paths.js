import { fileURLToPath } from 'node:url';

/** An absolute path, from one relative to `bench/`. */
export const benchPath = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
