import { checkPicture } from '../boards/checkPicture.js';
import { createBoard } from '../boards/createBoard.js';
import { GESTURES } from '../boards/definitions.js';
import { drawReference } from '../boards/drawReference.js';
import { createGestureSteps } from './gestureSteps.js';

const createModel = ({ name, cards }) => createBoard(name, cards);

export const createSteps = (adapter) =>
  createGestureSteps(adapter, { createModel, GESTURES, drawReference, checkPicture });
