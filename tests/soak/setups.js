/** Seeds go to these in turn, this many at a time, so that a seed alone says where it ran. */
const SEEDS_PER_PAGE = 50;
const SETUPS = [false, true].flatMap((antialias) => ['webgl', 'webgpu'].map((backend) => ({ backend, antialias })));

export const setupOf = (seed) => SETUPS[Math.floor(seed / SEEDS_PER_PAGE) % SETUPS.length];
