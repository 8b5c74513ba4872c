/** A small seeded generator. fast-check picks the seeds, and each edit draws what it needs from its own. */
export function createRandom(seed: number, choices?) {
  let points = 0;
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  next();
  const random = {
    int: (low, high) => low + Math.floor(next() * (high - low + 1)),
    chance: (probability = 0.5) => next() < probability,
    pick(items) {
      const drawn = items[Math.floor(next() * items.length)];
      return choices ? choices.pick(`${seed}.${points++}`, items, drawn) : drawn;
    },
    /** For a condition on the scene, which `Choices` can then hold fixed. */
    decide: (answer) => (choices ? choices.decide(`${seed}.${points++}`, answer) : answer),
    fork: () => createRandom(random.int(0, 2 ** 30), choices),
    /** Whole half of the time, since both kinds of position have faults of their own. */
    number: (low, high) =>
      random.chance() ? random.int(Math.ceil(low), Math.floor(high)) : low + next() * (high - low),
    color: () => random.int(0x202020, 0xffffff),
  };
  return random;
}
