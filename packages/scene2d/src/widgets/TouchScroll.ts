import type { Engine } from '@oriel/core';
import type { FederatedPointerEvent, PointData } from 'pixi.js';
import type { ViewportStep } from '../input/eventPath';
import { pagePointOf, TAP_SLOP, timeOf } from '../input/takeOver';
import { perAxis } from './axes';
import { ScrollChain } from './ScrollChain';
import type { ScrollViewport } from './ScrollViewport';

/** A swipe that sets out this much more along one axis keeps to it. */
const LOCK_RATIO = 2;
/** The speed at release is that of the moves this long before it. */
const SAMPLE_MS = 100;
/** A glide loses all but 1/e of its speed in this time. */
const FRICTION_MS = 325;
/** In the page's pixels for each millisecond. */
const MIN_SPEED = 0.03;
const MAX_SPEED = 8;

interface Sample extends PointData {
  time: number;
}

interface Swipe {
  pointerId: number;
  step: ViewportStep;
  chain: ScrollChain;
  samples: Sample[];
  /** 1 for each axis that it scrolls on. Null while it may still be a tap. */
  axes: PointData | null;
}

/** Lets a finger drag a scroll view, and fling it. */
export class TouchScroll {
  private swipe: Swipe | null = null;

  constructor(private readonly viewport: ScrollViewport) {
    const { input } = viewport;
    input.on('pointerdowncapture', this.catchGlide, this).on('pointerdown', this.press, this);
    input.on('pointerupcapture', this.release, this).on('pointerupoutside', this.release, this);
  }

  /** A touch on a gliding view only stops it, since the row that it lands on is chance. */
  private catchGlide(event: FederatedPointerEvent): void {
    const { scroller } = this.viewport;
    if (!scroller.isGliding) return;
    scroller.stopMotion!();
    if (event.pointerType !== 'touch') return;
    event.stopPropagation();
    this.takeOver(event, this.begin(event));
  }

  private press(event: FederatedPointerEvent): void {
    const { range, input } = this.viewport;
    if (event.pointerType !== 'touch' || range.x + range.y === 0) return;
    // Or a camera around it would pan too.
    event.stopPropagation();
    // A first finger means that the last has gone, even if it did so while the view was out of the tree.
    if (this.swipe && !event.isPrimary) return;
    this.begin(event);
    input.off('globalpointermove', this.watch, this).on('globalpointermove', this.watch, this);
  }

  private begin(event: FederatedPointerEvent): Swipe {
    const { pointerId, viewportStep: step } = event;
    const chain = new ScrollChain(step, true);
    chain.stop();
    const samples = [sampleOf(event, pagePointOf(event))];
    return (this.swipe = { pointerId, step, chain, samples, axes: null });
  }

  private watch(event: FederatedPointerEvent): void {
    const { swipe } = this;
    if (event.pointerId !== swipe?.pointerId) return;
    this.move(swipe, sampleOf(event, pagePointOf(event)));
    if (swipe.axes) this.takeOver(event, swipe);
  }

  private release({ pointerId }: FederatedPointerEvent): void {
    if (pointerId !== this.swipe?.pointerId || this.swipe.axes) return;
    this.swipe = null;
    this.viewport.input.off('globalpointermove', this.watch, this);
  }

  /** Cancels the press on whatever is under the finger. Nothing else hears of it again. */
  private takeOver({ router }: FederatedPointerEvent, swipe: Swipe): void {
    this.viewport.input.off('globalpointermove', this.watch, this);
    const isTaken = router.takeOver(swipe.pointerId, (event, inPage) => {
      const sample = sampleOf(event, inPage);
      if (event.type === 'pointermove') return this.move(swipe, sample);
      if (this.swipe === swipe) this.swipe = null;
      if (event.type.startsWith('pointerup') && swipe.axes) fling(swipe, sample.time);
    });
    if (!isTaken) this.swipe = null;
  }

  private move(swipe: Swipe, to: Sample): void {
    const { samples, chain } = swipe;
    const from = samples.at(-1)!;
    let distance = perAxis((axis) => from[axis] - to[axis]);
    if (!swipe.axes) {
      const across = Math.abs(distance.x);
      const down = Math.abs(distance.y);
      const length = Math.hypot(across, down);
      if (length <= TAP_SLOP) return;
      swipe.axes = { x: Number(down < across * LOCK_RATIO), y: Number(across < down * LOCK_RATIO) };
      // The content sets off from rest, and doesn't jump by the slop.
      distance = perAxis((axis) => distance[axis] * (1 - TAP_SLOP / length));
    }
    swipe.samples = [...samples.filter(({ time }) => to.time - time <= SAMPLE_MS), to];
    chain.stop();
    chain.scrollBy(perAxis((axis) => distance[axis] * swipe.axes![axis]));
  }
}

/** In the page's coordinates, the only ones that scrolling doesn't move. */
function sampleOf(event: FederatedPointerEvent, { x, y }: PointData): Sample {
  return { x, y, time: timeOf(event) };
}

function fling({ samples, axes, chain, step }: Swipe, releasedAt: number): void {
  const recent = samples.filter(({ time }) => releasedAt - time <= SAMPLE_MS);
  if (recent.length < 2) return;
  const first = recent[0];
  const last = recent.at(-1)!;
  const distance = perAxis((axis) => (first[axis] - last[axis]) * axes![axis]);
  const durationMs = Math.max(releasedAt - first.time, Math.hypot(distance.x, distance.y) / MAX_SPEED);
  glide(
    step.engine,
    chain,
    perAxis((axis) => distance[axis] / durationMs),
  );
}

function glide(engine: Engine, chain: ScrollChain, start: PointData): void {
  let velocity = start;
  const isFast = (): boolean => Math.hypot(velocity.x, velocity.y) >= MIN_SPEED;
  const step = (deltaMs: number): void => {
    const kept = Math.exp(-deltaMs / FRICTION_MS);
    const left = chain.scrollBy(perAxis((axis) => velocity[axis] * FRICTION_MS * (1 - kept)));
    velocity = perAxis((axis) => (Math.abs(left[axis]) > 1e-6 ? 0 : velocity[axis] * kept));
    if (!isFast()) stop();
  };
  const stop = (): void => {
    engine.off('update', step);
    for (const scroller of chain.scrollers) scroller.stopMotion = null;
  };
  if (!isFast()) return;
  chain.stop();
  for (const scroller of chain.scrollers) scroller.stopMotion = stop;
  engine.on('update', step);
}
