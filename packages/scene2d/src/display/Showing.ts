import type { DrawCallback, Surface } from '@oriel/core';
import { Color } from 'pixi.js';
import { PageElements } from '../dom/PageElements';
import type { Display } from '../input/Display';
import { inputOf } from '../input/EngineInput';
import { computeStretch, type Stretch } from '../stretch/computeStretch';
import { StretchedViewport } from '../stretch/StretchedViewport';
import { drawViewport, prepareViewport, type Viewport } from '../view/Viewport';

interface Content {
  viewport: Viewport;
  /** The stretch as text, to tell whether a later call changes it. */
  settings: string | undefined;
  stretched: StretchedViewport | undefined;
  draw: DrawCallback;
}

/** What `showViewport` last gave a surface, and the canvas on which that takes input. */
export class Showing implements Display {
  canvas!: HTMLCanvasElement;
  isInSight = true;
  private readonly life = new AbortController();
  private content?: Content;

  constructor(readonly surface: Surface) {
    surface.once('destroy', () => {
      this.life.abort();
      this.content?.stretched?.destroy();
      this.content = undefined;
    });
  }

  /** Aborts when the surface is destroyed. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  get viewport(): Viewport | undefined {
    return this.stretched ?? this.current?.viewport;
  }

  get stretched(): StretchedViewport | undefined {
    return this.current?.stretched;
  }

  show(viewport: Viewport, stretch: Stretch | undefined, canvas: HTMLCanvasElement): void {
    const { surface, current } = this;
    const { engine } = surface;
    const settings = JSON.stringify(stretch);
    if (surface.destroyed || (current?.viewport === viewport && current.settings === settings)) return;

    this.content?.stretched?.destroy();
    const stretched = stretch && new StretchedViewport(surface, viewport, stretch);
    const drawn = stretched ?? viewport;
    const draw: DrawCallback = (_, pass) => drawViewport(drawn, pass);
    this.content = { viewport, settings, stretched, draw };
    surface.setPassivePrepare(() => prepareViewport(drawn, engine));
    surface.draw = draw;
    if (this.canvas) return;
    this.canvas = canvas;
    inputOf(engine).attach(this, this.signal, (input) => new PageElements(engine, input));
  }

  private get current(): Content | undefined {
    return this.content?.draw === this.surface.draw ? this.content : undefined;
  }
}

/** Checks the settings, and detaches them from an object that the caller may edit. */
export function copyStretch(stretch: Stretch): Stretch {
  computeStretch({ width: 1, height: 1 }, stretch);
  const { base, barColor = 'black' } = stretch;
  const size = base && { width: base.width, height: base.height };
  return { ...stretch, base: size, barColor: new Color(barColor).toHexa() };
}
