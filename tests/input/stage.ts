import { inputOf, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Texture } from 'pixi.js';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { server } from 'vitest/browser';
import { createEngine } from '../support/engine';
import { emulateRatio, mouse } from './devices';

export const SIZE = { width: 240, height: 160 };

export let engine;
/** The world that the window shows. Each test gets a new one. */
export let ui;
export let windowViewport;

export function pinToCorner(canvas) {
  Object.assign(document.body.appendChild(canvas).style, { position: 'absolute', left: 0, top: 0 });
}

/** An element that is removed when the test ends. */
export function addElement(tag, css = '', parent = document.body) {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = css;
  onTestFinished(() => element.remove());
  return element;
}

/** Resolves once the page has been laid out, has told its observers, and has been painted. */
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * One engine for a whole file, with its canvas at the page's corner.
 * @param ratio The engine's scale, and in Chromium the screen's pixel ratio too.
 */
export function useStage(ratio = 1) {
  if (ratio !== 1 && server.browser === 'chromium') {
    beforeAll(() => emulateRatio(ratio));
    afterAll(() => emulateRatio(1));
  }
  beforeAll(async () => {
    engine = await createEngine({ ...SIZE, scale: ratio });
    pinToCorner(engine.canvas);
  });
  beforeEach(async () => {
    await mouse.move(400, 300);
    inputOf(engine).removeAllListeners().focus(null);
    ui = new Container({ label: 'ui' });
    showViewport(engine, (windowViewport = new Viewport({ world: ui })));
  });
  afterAll(() => engine.destroy());
}

export function addPanel(parent, { world = new Container(), camera, canvasTransform, cullMask, ...options } = {}) {
  const viewport = new Viewport({ world, camera, canvasTransform, cullMask });
  const panel = parent.addChild(new ViewportContainer({ engine, viewport, width: 100, height: 100, ...options }));
  return { panel, viewport, world };
}

export const addButton = (parent, label, x, y, options = {}) =>
  parent.addChild(
    new Sprite({ texture: Texture.WHITE, label, x, y, width: 20, height: 20, eventMode: 'static', ...options }),
  );

/** Collects "label type" for each of these events on each of these nodes. */
export function record(nodes, types) {
  const log = [];
  for (const node of nodes) for (const type of types) node.on(type, () => log.push(`${node.label} ${type}`));
  return log;
}

export function expectPoint(actual, x, y, digits = 3) {
  expect(actual.x, 'x').toBeCloseTo(x, digits);
  expect(actual.y, 'y').toBeCloseTo(y, digits);
}
