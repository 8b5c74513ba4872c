import { checkPicture } from '../artwork/checkPicture.js';
import { CARD, fitOf, GESTURES } from '../artwork/definitions.js';
import { prepareScene } from '../artwork/drawScene.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { createContext } from '../workloads/images.js';
import { createGestureSteps } from './gestureSteps.js';

function createModel({ json }) {
  const scene = JSON.parse(json);
  return { ...scene, fit: fitOf(scene) };
}

/** Draws it `samples` times as large, and averages that down. */
function drawPicture(scene, { camera: { x, y, zoom }, changes }, samples) {
  const [large, context] = [samples, 1].map((times) => createContext(WIDTH * times, HEIGHT * times));
  prepareScene(large, scene)({ camera: { x: x * samples, y: y * samples, zoom: zoom * samples }, changes });
  Object.assign(context, { imageSmoothingQuality: 'high' }).drawImage(large.canvas, 0, 0, WIDTH, HEIGHT);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

function drawReference(scene, state) {
  const hasTinyText = scene.items.some(({ card }) => card) && state.camera.zoom * CARD.body[2] < 1;
  return { picture: drawPicture(scene, state, 1), drawFinely: hasTinyText && (() => drawPicture(scene, state, 4)) };
}

export const createSteps = (adapter) =>
  createGestureSteps(adapter, { createModel, GESTURES, drawReference, checkPicture });
