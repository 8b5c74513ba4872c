import type { Verdict } from '../pixi/refusals/Validation';
import type { Pass } from './Pass';
import type { Surface } from './Surface';

/**
 * Sees to it that a node which the GPU refuses costs a surface no other part of its picture. A refusal is heard of only
 * after the drawing. The surface is then drawn again with care, and is until a whole drawing has had no refusal.
 */
export class Refusals {
  /** Whether the last verdict on its drawings had a refusal in it, or only patches have been drawn since. */
  private hasRefusals = false;
  private isReported = false;

  constructor(private readonly surface: Surface) {}

  /** Whether each node that might be refused is sent by itself. A drawing that can't be repeated always is. */
  get isCareful(): boolean {
    const { engine, keepsPicture, isFinalDrawing } = this.surface;
    if (!engine.backend.validate) return false;
    return this.hasRefusals || keepsPicture || isFinalDrawing || engine.scheduler.needsExactPicture;
  }

  run(pass: Pass): void {
    const { backend } = this.surface.engine;
    const { whole } = pass;
    const { isCareful } = this;
    if (!backend.validate) pass.run();
    else void backend.validate(isCareful, () => pass.run()).then((verdict) => this.takeIn(verdict, isCareful, whole));
    backend.reportOversized?.(pass.trees);
  }

  private takeIn({ refusal, hasRefusedNodes }: Verdict, wasCareful: boolean, wasWhole: boolean): void {
    const { surface } = this;
    const { engine } = surface;
    if (surface.destroyed || engine.backend.isLost) return;
    if (refusal === null) {
      if (hasRefusedNodes) this.hasRefusals = true;
      else if (wasCareful && wasWhole) this.hasRefusals = this.isReported = false;
    } else if (!wasCareful) {
      this.hasRefusals = true;
      // Results of filters may have been kept from that drawing.
      engine.caches.clear();
      // One that has been disabled since is drawn again only if it has no picture.
      if (surface.isFinalDrawing) surface.storage.markBlank();
      surface.force('recovered', true);
    } else if (!this.isReported) {
      this.hasRefusals = this.isReported = true;
      engine.reportProblem(
        `${surface.name}: the GPU refused a part of what its draw callback sent: ${refusal}`,
        surface,
      );
    }
  }
}
