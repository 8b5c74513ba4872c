import { Container, RenderGroup, VERSION } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { peerDependencies } from '../../../../package.json';
import { Engine } from '../engine/Engine';
import { findMissingNotice } from './changeNotices';
import { checkPixi, needsPixi, PIXI_RANGE, TESTED_VERSIONS } from './checkPixi';

const pretend = vi.hoisted(() => ({ version: null }));
vi.mock('pixi.js', async (original) => {
  const pixi = await original();
  return {
    ...pixi,
    get VERSION() {
      return pretend.version ?? pixi.VERSION;
    },
  };
});

function pretendToBe(version) {
  pretend.version = version;
  onTestFinished(() => void (pretend.version = null));
}

test('the installed Pixi is the newest that was tested, and the peer range starts at the oldest', () => {
  expect(VERSION).toBe(TESTED_VERSIONS.at(-1));
  expect([peerDependencies['pixi.js'], PIXI_RANGE]).toEqual(Array(2).fill(`^${TESTED_VERSIONS[0]}`));
});

test.each(['8.20.1', '8.3.0', '7.40.0'])('pixi.js %s is refused at start-up, by name', async (version) => {
  pretendToBe(version);
  const message = `need pixi.js 8.21, and this is ${version}. Install pixi.js@"${PIXI_RANGE}".`;
  await expect(Engine.create()).rejects.toThrow(message);
  await expect(Engine.fromRenderer({})).rejects.toThrow(message);
});

test.each(['8.23.1', '8.24.0-rc.1', '8.230.0', '9.0.0'])('pixi.js %s is new enough for everything', (version) => {
  pretendToBe(version);
  expect(checkPixi).not.toThrow();
  expect(needsPixi(23)).toBeNull();
});

test('the self-test names an edit that Pixi no longer tells of, or a method that it has lost', () => {
  expect(findMissingNotice()).toBeUndefined();
  const sorting = vi.spyOn(Container.prototype, 'zIndex', 'set').mockImplementation(() => {});
  expect(findMissingNotice()).toBe("a new zIndex doesn't call depthOfChildModified");
  sorting.mockRestore();

  const own = Object.getOwnPropertyDescriptor(RenderGroup.prototype, 'onChildViewUpdate');
  delete RenderGroup.prototype.onChildViewUpdate;
  onTestFinished(() => void Object.defineProperty(RenderGroup.prototype, 'onChildViewUpdate', own));
  expect(findMissingNotice).toThrow('onChildViewUpdate');
});
