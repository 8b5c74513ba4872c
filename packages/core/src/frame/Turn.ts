import type { Storage } from '../surface/Storage';
import type { Surface } from '../surface/Surface';

export type CallbackName = 'shown' | 'prepare' | 'draw';

/** What the scheduler remembers about one surface. */
export class Turn {
  /** The round of its last turn, and the storage generation that the turn left. */
  round = -1;
  generation = -1;
  /** The last round in which it had a turn, or another surface showed it. */
  wantedRound = -1;
  /** Counts its turns, so that code called from `prepare` can tell one from the next. */
  count = 0;
  /** True while its `prepare` runs. Meeting it again then means a loop. */
  isRunning = false;
  /** The surface whose `prepare` asked for this turn. */
  caller: Surface | null = null;
  /** Whether `ensureDrawn()` found it to be in a loop of targets, in this turn. */
  isInLoop = false;
  /** Whether this turn's `prepare` gave a condition to rest under. */
  canRest = false;
  /** What `prepare` has said about this turn. */
  causes: string[] = [];
  wholeBecause: string | null = null;
  /** The callback that threw last time, so that it isn't reported again each frame. */
  failing: CallbackName | null = null;
  isCheckFailing = false;
  /** Whether `prepare` has said that this turn's drawing shows the surface's own picture, and whether the last did. */
  showsItself = false;
  showedItself = false;
  /** Where such a drawing goes, since a GPU can't sample the texture that it writes. */
  scratch: Storage | null = null;
  /** Whether the last drawing had Pixi render a tree, which makes each area of a patch dear. */
  rendersTrees = false;
  /** Why the last drawing couldn't have been confined to a patch, so that the next isn't tried as one. */
  cannotPatch: string | null = null;
}
