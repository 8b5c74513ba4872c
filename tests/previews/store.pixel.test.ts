import { IndexedDbStore } from 'oriel/editor-preview';
import { expect, onTestFinished, test, vi } from 'vitest';
import { server } from 'vitest/browser';

const bytes = new Uint8Array([1, 2, 3]);
const newName = () => `store ${crypto.randomUUID()}`;

/** Has the opening of a new store's database wait until `other` is closed. */
async function heldUpStore() {
  const name = newName();
  const other = await new Promise(
    (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
  );
  const deletion = indexedDB.deleteDatabase(name);
  await new Promise((resolve) => (deletion.onblocked = resolve));
  return { name, other, store: new IndexedDbStore({ name }) };
}

test('a store that is slow to open seems empty, gives no error, and keeps what it was given meanwhile', async () => {
  const { other, store } = await heldUpStore();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const [reading, writing] = [store.get('a'), store.set('a', bytes)];
  vi.advanceTimersByTime(20_000).useRealTimers();
  expect([await reading, await store.get('b')]).toEqual([undefined, undefined]);

  other.close();
  await writing;
  expect(await store.get('a')).toEqual(bytes);
  await store.close();
});

test('a blocked store fails in place of waiting, and works again when the other page lets go', async () => {
  const { name, other, store } = await heldUpStore();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const first = store.set('a', bytes);
  vi.runAllTimers().useRealTimers();
  await expect(first).rejects.toThrow(`"${name}" is blocked`);
  await expect(store.get('a')).rejects.toThrow('is blocked');

  other.close();
  await expect.poll(() => store.set('a', bytes).then(() => store.get('a')), { timeout: 20_000 }).toEqual(bytes);
  await store.close();
});

test('what was begun before close() is finished', async () => {
  const store = new IndexedDbStore({ name: newName() });
  await Promise.all([store.set('a', bytes), store.close()]);
  expect(await Promise.all([store.get('a'), store.close()])).toEqual([bytes, undefined]);
});

test('an open that failed is tried again', async () => {
  const name = newName();
  const later = await new Promise(
    (resolve) => (indexedDB.open(name, 2).onsuccess = ({ target }) => resolve(target.result)),
  );
  later.close();
  const store = new IndexedDbStore({ name });
  await expect(store.get('a')).rejects.toMatchObject({ name: 'VersionError' });
  await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  await store.set('a', bytes);
  expect(await store.get('a')).toEqual(bytes);
  await store.close();
});

// Only Chromium has buckets, which are the one way for a page to get a small quota.
test.runIf(server.browser === 'chromium')("at the browser's quota, the oldest entries make room", async () => {
  const bucket = await navigator.storageBuckets.open('small', { quota: 1e6 });
  vi.stubGlobal('indexedDB', bucket.indexedDB);
  onTestFinished(() => void vi.unstubAllGlobals());
  const store = new IndexedDbStore();
  const keys = [...Array(50).keys()].map(String);
  for (const key of keys) await store.set(key, crypto.getRandomValues(new Uint8Array(50_000)));
  const kept = await Promise.all(keys.map(async (key) => Number(!!(await store.get(key)))));
  expect(kept.join('')).toMatch(/^0{30,}1{5,}$/);
  await store.close();
});
