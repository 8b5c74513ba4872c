/** Giving conditions is wasted while some surface gives none, so an idle engine asks only this often. */
const RETRY_FRAMES = 32;

/**
 * Lets a still engine skip its surfaces' turns, so that an idle frame costs next to nothing however many there are.
 * It rests only after a frame in which nothing was drawn and every `prepare` that ran gave a condition to rest under.
 */
export class Rest {
  private conditions: (() => boolean)[] = [];
  private idleFrames = 0;
  private isResting = false;
  private isStirred = false;

  /** Whether conditions are wanted in this frame. */
  get isNear(): boolean {
    return this.idleFrames % RETRY_FRAMES === 1;
  }

  /** Whether the frame that is beginning can be skipped. */
  holds(): boolean {
    if (this.isResting && this.conditionsHold()) return true;
    if (this.isResting) this.idleFrames = 0;
    this.isResting = this.isStirred = false;
    return false;
  }

  /** Something about a surface has changed, or has to be asked in every frame. */
  stir(): void {
    this.isStirred = true;
    if (this.conditions.length > 0) this.conditions = [];
  }

  add(condition: () => boolean): void {
    if (this.isNear) this.conditions.push(condition);
  }

  endFrame(hasDrawn: boolean): void {
    this.isResting = this.isNear && !hasDrawn && !this.isStirred;
    if (!this.isResting) this.stir();
    this.idleFrames = hasDrawn ? 0 : this.idleFrames + 1;
  }

  private conditionsHold(): boolean {
    const { conditions } = this;
    try {
      for (let index = 0; index < conditions.length && !this.isStirred; index++) if (!conditions[index]()) this.stir();
    } catch {
      // The `prepare` that gave it runs next, meets the same fault, and has it reported under its own name.
      this.stir();
    }
    return !this.isStirred;
  }
}
