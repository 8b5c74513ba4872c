interface Memory<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value under `key`, made and stored if there is none. */
export function remember<K, V>(memory: Memory<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = memory.get(key);
  if (value === undefined) memory.set(key, (value = make()));
  return value;
}
