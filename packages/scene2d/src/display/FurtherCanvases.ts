import { CanvasCopier, remember, type Engine } from '@oriel/core';
import type { EngineInput } from '../input/EngineInput';
import { FurtherCanvas } from './FurtherCanvas';
import { FurtherInput } from './FurtherInput';
import { PageWatcher } from './PageWatcher';
import type { Showing } from './Showing';

/** Nothing reports that a hidden canvas has gone to another window. */
const CHECK_MS = 500;

/** An engine's further canvases: keeps each one's target in step with it, and copies what changed after each frame. */
export class FurtherCanvases {
  private readonly canvases = new Map<Element, FurtherCanvas>();
  /** One for each page that holds a canvas. */
  private readonly watchers = new Map<Document, PageWatcher>();
  private readonly copier: CanvasCopier;
  private input?: FurtherInput;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly engine: Engine) {
    this.copier = new CanvasCopier(engine);
    engine.on('drawn', () => this.present());
  }

  /** These come as arguments since an import of them would have bundlers split every program into more chunks. */
  add(showing: Showing, input: EngineInput): void {
    const { canvases } = this;
    const further = new FurtherCanvas(showing);
    this.input ??= new FurtherInput(this.engine, input);
    canvases.set(further.canvas, further);
    this.input.listenOn(further.canvas, further.signal);
    this.timer ??= setInterval(() => this.checkPages(), CHECK_MS);
    further.signal.addEventListener('abort', () => {
      canvases.delete(further.canvas);
      this.moveTo(further, null);
      if (canvases.size > 0) return;
      clearInterval(this.timer);
      this.timer = undefined;
    });
    this.follow(further);
  }

  private follow(further: FurtherCanvas): void {
    if (further.page !== further.canvas.ownerDocument) this.moveTo(further, further.canvas.ownerDocument);
    if (!further.follow()) return;
    this.engine.requestFrame();
    if (this.engine.isRunning) this.engine.drawBeforePaint();
  }

  private checkPages(): void {
    for (const further of this.canvases.values()) if (further.hasNewScreen) this.follow(further);
  }

  /** A window's observers and animation frames serve only its own page. */
  private moveTo(further: FurtherCanvas, page: Document | null): void {
    const { watchers } = this;
    const old = further.page && watchers.get(further.page);
    if (old?.unwatch(further.canvas) === 0) watchers.delete(further.page!);
    further.enter(page);
    // jsdom lays nothing out, and has no observers.
    if (page?.defaultView?.ResizeObserver) remember(watchers, page, () => this.watch(page)).watch(further.canvas);
    this.chooseFrameSource();
  }

  private watch(page: Document): PageWatcher {
    const withCanvas = (canvas: Element, note?: (further: FurtherCanvas) => void): void => {
      const further = this.canvases.get(canvas);
      if (further?.page === page) note?.(further);
      if (further) this.follow(further);
    };
    const watcher = new PageWatcher(page.defaultView!, {
      resized: (canvas, pixels) => withCanvas(canvas, (further) => (further.devicePixels = pixels)),
      crossed: (canvas, isIn) => withCanvas(canvas, (further) => (further.intersects = isIn)),
      scrolled: () => this.canvases.forEach((further) => further.mayComeIntoSight && this.follow(further)),
      visibilityChanged: () => {
        this.chooseFrameSource();
        // A docking library takes its panels back as their window closes.
        setTimeout(() => this.checkPages());
      },
    });
    this.input!.listenIn(page, watcher.signal);
    return watcher;
  }

  /** A page that is minimised or covered gets no animation frames, and must not hold up its pop-out windows. */
  private chooseFrameSource(): void {
    const visible = [...this.watchers.keys()].find(({ hidden, defaultView }) => !hidden && !defaultView?.closed);
    this.engine.loop.setSource((document.hidden && visible?.defaultView) || globalThis);
    if (this.watchers.size > 0) document.addEventListener('visibilitychange', this.onHomeVisibility);
    else document.removeEventListener('visibilitychange', this.onHomeVisibility);
  }

  private readonly onHomeVisibility = (): void => this.chooseFrameSource();

  private present(): void {
    if (this.engine.backend.isLost) return;
    try {
      for (const further of this.canvases.values()) further.present(this.copier);
    } finally {
      this.copier.finish();
    }
  }
}
