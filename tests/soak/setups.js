/** Seeds go to these in turn, this many at a time, so that a seed alone says where it ran. */
const SEEDS_PER_TURN = 50;
const SETUPS = [false, true].flatMap((antialias) => ['webgl', 'webgpu'].map((backend) => ({ backend, antialias })));

/** This many seeds in a row give each setup a turn. */
export const SEEDS_PER_ROUND = SEEDS_PER_TURN * SETUPS.length;

export const setupOf = (seed) => SETUPS[Math.floor(seed / SEEDS_PER_TURN) % SETUPS.length];
