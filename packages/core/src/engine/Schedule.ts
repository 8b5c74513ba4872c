import { oneOf } from '../common/checks';

const MODES = ['when-visible', 'always', 'once', 'disabled'] as const;

/**
 * Which frames may draw a render target.
 * - `when-visible`: the frames in which the target is shown.
 * - `always`: every frame, whether or not the target is shown.
 * - `once`: only the next frame. The mode then becomes `disabled`.
 * - `disabled`: no frame. The target keeps its last picture.
 */
export type UpdateMode = (typeof MODES)[number];

/** @internal */
export function assertUpdateMode(owner: string, mode: UpdateMode): void {
  oneOf(owner, 'updateMode', mode, MODES);
}

/** A target's update mode, and whether that lets it be drawn now. */
export class Schedule {
  mode: UpdateMode;
  /** A `once` whose callbacks threw is tried again until they work. One is also owed after `oweOnce`. */
  private owesOnce = false;
  /** What its `shown` function last said. */
  private wasShown = false;
  /** The mode that holds for the rest of a round in which another was set. */
  private outgoing: { mode: UpdateMode; round: number } | null = null;

  constructor(
    private readonly owner: string,
    mode: UpdateMode,
    readonly shown: (() => boolean) | 'on-demand' | undefined,
  ) {
    if (shown !== undefined && shown !== 'on-demand' && typeof shown !== 'function') {
      throw new TypeError(`${owner}: shown is ${JSON.stringify(shown)}. Give a function, or 'on-demand'.`);
    }
    assertUpdateMode(owner, mode);
    this.mode = mode;
  }

  /** @param round The round that is running, if any, here and below. */
  modeIn(round: number | null): UpdateMode {
    return this.outgoing?.round === round ? this.outgoing.mode : this.owesOnce ? 'once' : this.mode;
  }

  setMode(mode: UpdateMode, round: number | null): void {
    assertUpdateMode(this.owner, mode);
    this.outgoing = round === null ? null : { mode: this.modeIn(round), round };
    this.mode = mode;
    this.owesOnce = false;
  }

  /** Allows one more drawing, whatever the mode says. */
  oweOnce(): void {
    this.owesOnce = true;
  }

  /** Throws what `shown` throws, and then counts as not shown. */
  askShown(): void {
    this.wasShown = false;
    if (this.mode === 'when-visible' && typeof this.shown === 'function') this.wasShown = this.shown();
  }

  /** Whether it may be drawn with nothing demanding it, should `shown` say so. */
  get isSelfScheduled(): boolean {
    const mode = this.modeIn(null);
    return mode === 'when-visible' ? this.shown !== 'on-demand' : mode !== 'disabled';
  }

  /** Whether a drawing is the last, until the program asks for another. */
  get isFinal(): boolean {
    return this.mode === 'once' || this.mode === 'disabled';
  }

  allows(round: number | null, isDemanded: boolean): boolean {
    const mode = this.modeIn(round);
    if (mode !== 'when-visible') return mode !== 'disabled';
    return this.shown === 'on-demand' ? isDemanded : !this.shown || this.wasShown;
  }

  endTurn(round: number, succeeded: boolean): void {
    if (this.modeIn(round) !== 'once' || this.outgoing?.round === round) return;
    this.mode = 'disabled';
    this.owesOnce = !succeeded;
  }
}
