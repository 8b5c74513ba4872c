// Oriel with `frameBudget: Infinity`, so that it draws every frame exactly, as the peers do.
import { createBoardView as create } from './oriel.js';

export const createBoardView = (host, scene) => create(host, scene, { frameBudget: Infinity });
