import { RenderGroup } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { peerDependencies } from '../../../../package.json';
import { Engine } from '../engine/Engine';
import { checkPixi, PIXI_RANGE } from './checkPixi';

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

test('the installed Pixi is accepted, and the peer range is the one that is checked', () => {
  expect(checkPixi).not.toThrow();
  expect(peerDependencies['pixi.js']).toBe(PIXI_RANGE);
});

test.each(['8.21.0', '8.24.0', '8.230.0', '9.0.0'])('pixi.js %s is refused at start-up, by name', async (version) => {
  pretend.version = version;
  onTestFinished(() => void (pretend.version = null));
  const message = `Oriel doesn't work with pixi.js ${version}. Install pixi.js@"${PIXI_RANGE}".`;
  await expect(Engine.create()).rejects.toThrow(message);
  await expect(Engine.fromRenderer({})).rejects.toThrow(message);
});

test('a build that lacks an internal is refused, and the internal is named', async () => {
  const own = Object.getOwnPropertyDescriptor(RenderGroup.prototype, 'onChildViewUpdate');
  delete RenderGroup.prototype.onChildViewUpdate;
  onTestFinished(() => void Object.defineProperty(RenderGroup.prototype, 'onChildViewUpdate', own));
  await expect(Engine.create()).rejects.toThrow('lacks RenderGroup.onChildViewUpdate');
});
