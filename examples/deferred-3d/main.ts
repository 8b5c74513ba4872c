import { showViewport, Viewport } from 'oriel/scene2d';
import { Container, Sprite } from 'pixi.js';
import { control, find, setText } from '../shared/dom';
import { animation } from '../shared/motion';
import { createEngine } from '../shared/page';
import { BufferStrip } from './BufferStrip';
import type { Orbit } from './Camera';
import { createPass } from './createPass';
import { createEye } from './Eye';
import { loadMaterials } from './materials';
import { MeshSet } from './MeshSet';
import { Scene } from './Scene';
import { steerOrbit } from './steerOrbit';

const HALF_EYE_GAP = 0.12;

const input = (id: string): HTMLInputElement => find(`#${id}`);
const engine = await createEngine({ clearColor: '#15171c' });

const scene = new Scene(await loadMaterials());
const casters = new MeshSet(
  'shadow',
  scene.things.filter(({ material }) => !material.isGlass),
  scene.sun,
);
const shadowMap = engine.createRenderTarget({
  label: 'shadow map',
  width: 1024,
  height: 1024,
  scale: 1,
  attachments: {},
  depth: true,
  passive: true,
  prepare: () => casters.prepare(),
  draw(_, pass) {
    pass.setState({ depth: {} });
    casters.draw(pass);
  },
});
const left = await createEye(engine, 'left', scene, shadowMap);
const right = await createEye(engine, 'right', scene, shadowMap);
const lenses = await createPass(engine, 'lenses', {
  inputs: { left: left.picture.texture, right: right.picture.texture },
});
const bothEyes = lenses.createTarget({ width: 1, height: 1, scale: 1, shown: 'on-demand' });

const view = new Sprite();
const strip = new BufferStrip(left, shadowMap);
showViewport(engine, new Viewport({ world: new Container({ children: [view, strip] }) }));

const orbit: Orbit = { yaw: 0.45, pitch: 0.42, distance: 7.5 };
let crateAngle = 20;

/** Sets everything. Equal values change nothing, so only what an edit reaches is drawn again. */
function apply(): void {
  scene.turnCrate(crateAngle);
  scene.placeSun(input('sun').valueAsNumber);

  const isStereo = input('stereo').checked;
  const width = Math.max(engine.window.size.width, 100);
  const height = Math.max(engine.window.size.height - strip.heightAt(width), 50);
  view.texture = (isStereo ? bothEyes : left.picture).texture;
  if (isStereo) bothEyes.resize(width, height);
  for (const eye of isStereo ? [left, right] : [left]) {
    const eyeWidth = isStereo ? width / 2 : width;
    for (const target of eye.targets) target.resize(eyeWidth, height);
    eye.camera.aim(orbit, eyeWidth / height, isStereo ? HALF_EYE_GAP * (eye === left ? -1 : 1) : 0);
    eye.occlusion.uniforms.set('strength', input('occlusion').valueAsNumber);
  }
  strip.y = height;
  strip.fit(width);
  // An empty list has each `prepare` look for itself.
  for (const target of [shadowMap, ...left.targets, ...right.targets]) target.invalidate([]);
}

steerOrbit(engine.canvas, orbit, apply);
const setSpinning = animation(engine, (deltaMs) => {
  crateAngle += deltaMs / 25;
  apply();
});
control('#spin', ({ checked }) => setSpinning(checked));
control('aside', apply);
engine.on('resize', apply);

engine.on('frame', () => {
  setText(find('#meshes'), `${left.solids.count} of ${casters.count} solid`);
  setText(find('#materials'), left.solids.materials.map(({ name }) => name).join(', '));
  setText(find('#versions'), engine.renderTargets.map(({ label, version }) => label.padEnd(20) + version).join('\n'));
});
engine.start();

// For the browser's console.
Object.assign(globalThis, { orbit });
