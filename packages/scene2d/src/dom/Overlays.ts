import { remember } from '@oriel/core';
import type { Display } from '../input/Display';
import type { EngineInput } from '../input/EngineInput';
import type { NodeStep } from '../input/eventPath';
import { forwardGestures } from './forwardGestures';
import { Overlay, type Placement } from './Overlay';

/** The sheets for one kind of element: one over each of an engine's canvases that has shown any. */
export class Overlays {
  private readonly all = new Map<Display, { overlay: Overlay; listening: AbortController }>();

  /** @param takesKeys Whether keys that are pressed on the elements go to the viewports. */
  constructor(
    private readonly input: EngineInput,
    private readonly zIndex: number,
    private readonly takesKeys: boolean,
  ) {}

  /** Shows exactly these elements, each over the canvas of its step. */
  show(placements: Placement[]): void {
    const displayOf = ({ step }: Placement): Display => step.viewportStep.display!;
    for (const display of placements.map(displayOf)) remember(this.all, display, () => this.create(display));
    for (const [display, { overlay, listening }] of this.all) {
      overlay.show(placements.filter((placement) => displayOf(placement) === display));
      if (overlay.placements.length > 0) continue;
      listening.abort();
      this.all.delete(display);
    }
  }

  followCanvases(): void {
    for (const { overlay } of this.all.values()) overlay.followCanvas();
  }

  private create(display: Display): { overlay: Overlay; listening: AbortController } {
    const { keyboard, router } = this.input;
    const listening = new AbortController();
    const overlay = new Overlay(display, this.zIndex);
    const stepOf = (path: EventTarget[]): NodeStep | undefined =>
      overlay.placements.find(({ element }) => path.includes(element))?.step;
    keyboard.listenOn(overlay.sheet, display, listening.signal, this.takesKeys);
    forwardGestures(overlay.sheet, router, stepOf, listening.signal);
    return { overlay, listening };
  }
}

/** Unlike `:focus-within`, it stays true while the user is in another window. */
export const hasFocus = (element: HTMLElement | null | undefined): boolean =>
  !!element?.contains((element.getRootNode() as Document).activeElement ?? null);
