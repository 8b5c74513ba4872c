// All that `paths/curveCode.ts` stands for. Only what always draws curves may import this other than by its type.
// It is one download, since each further one makes a bundler split the rest of Oriel into chunks that compress worse.

import { changesBetween, outlineBoxesOf } from '../paths/strokeBoxes';
import { readDrawing } from '../pixi/readDrawing';
import { tiledReachOf } from '../pixi/tiledFilters';
import { CELL_SHADER, HARD_CELLS, PATH_CLIPS, writePathClip } from '../primitives/cells';
import { RIBBON_SHADER } from '../primitives/ribbon';
import { PathContents } from '../rasters/pathContent';
import { HitAreaIndex } from '../world/HitAreaIndex';
import { NearestInk } from '../world/NearestInk';
import { neededFor, settleForm } from '../world/settleForm';
import { addScope } from './addScope';
import { KeptFilters } from './KeptFilters';
import { Pacer } from './Pacer';
import { PathCells } from './PathCells';
import { PathClips } from './PathClips';
import { PathPainter } from './PathPainter';

export const CURVES = {
  readDrawing,
  outlineBoxesOf,
  changesBetween,
  writePathClip,
  PathCells,
  PathClips,
  PathContents,
  PathPainter,
  addScope,
  HitAreaIndex,
  KeptFilters,
  NearestInk,
  Pacer,
  settleForm,
  neededFor,
  tiledReachOf,
  shaders: { cells: CELL_SHADER, ribbons: RIBBON_SHADER, hardCells: HARD_CELLS, clips: PATH_CLIPS },
};
