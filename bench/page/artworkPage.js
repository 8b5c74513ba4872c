import { checkPicture } from '../artwork/checkPicture.js';
import { fitOf, GESTURES } from '../artwork/definitions.js';
import { prepareScene } from '../artwork/drawScene.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { createContext } from '../workloads/images.js';
import { createGestureSteps } from './gestureSteps.js';

function createModel({ json }) {
  const scene = JSON.parse(json);
  return { ...scene, fit: fitOf(scene) };
}

function drawReference(scene, state) {
  const context = createContext(WIDTH, HEIGHT);
  prepareScene(context, scene)(state);
  return { picture: context.getImageData(0, 0, WIDTH, HEIGHT) };
}

export const createSteps = (adapter) =>
  createGestureSteps(adapter, { createModel, GESTURES, drawReference, checkPicture });
