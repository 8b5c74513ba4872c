import { oneOf } from '../checks';

const MODES = ['when-visible', 'always', 'once', 'disabled'] as const;

/**
 * Which frames may draw a target: those in which it is shown, all of them, just the next one, or none.
 */
export type UpdateMode = (typeof MODES)[number];

/** @internal */
export function assertUpdateMode(owner: string, mode: UpdateMode): void {
  oneOf(owner, 'updateMode', mode, MODES);
}

/** A target's update mode, and what it allowed when the frame began. */
export class Schedule {
  mode: UpdateMode = 'when-visible';
  /** The mode as the frame began: one that is set later counts from the next frame. */
  frameMode: UpdateMode = 'disabled';
  isShown = false;
  /** The round for which the two fields above were settled. */
  round = -1;
  /** A `once` whose callbacks threw is tried again until they work. */
  owesOnce = false;
  private wasSetInFrame = false;

  constructor(
    private readonly owner: string,
    mode: UpdateMode,
    readonly shown: (() => boolean) | 'on-demand' | undefined,
  ) {
    if (shown !== undefined && shown !== 'on-demand' && typeof shown !== 'function') {
      throw new TypeError(`${owner}: shown is ${JSON.stringify(shown)}. Give a function, or 'on-demand'.`);
    }
    this.setMode(mode);
  }

  setMode(mode: UpdateMode): void {
    assertUpdateMode(this.owner, mode);
    this.mode = mode;
    this.wasSetInFrame = true;
    this.owesOnce = false;
  }

  /** Throws what `shown` throws, and then counts as not shown. */
  begin(round: number): void {
    const { shown } = this;
    this.round = round;
    this.frameMode = this.owesOnce ? 'once' : this.mode;
    this.wasSetInFrame = false;
    this.isShown = shown === undefined;
    if (this.frameMode === 'when-visible' && typeof shown === 'function') this.isShown = shown();
  }

  allows(isDemanded: boolean): boolean {
    if (this.frameMode !== 'when-visible') return this.frameMode !== 'disabled';
    return this.isShown || (isDemanded && this.shown === 'on-demand');
  }

  endTurn(succeeded: boolean): void {
    if (this.frameMode !== 'once' || this.wasSetInFrame) return;
    this.mode = 'disabled';
    this.owesOnce = !succeeded;
  }
}
