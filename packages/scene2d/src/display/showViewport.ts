import { checkEngine, describeValue, keepTrying, remember, type Engine, type RenderTarget } from '@oriel/core';
import { inputOf } from '../input/EngineInput';
import { computeStretch, type Stretch, type StretchLayout } from '../stretch/computeStretch';
import { checkViewport, type Viewport } from '../view/Viewport';
import { copyStretch, Showing } from './Showing';

export interface ShowViewportOptions {
  /**
   * How to scale content that was designed for another size. Default: no stretch, so the view has the size of the
   * window, or of `canvas`.
   */
  stretch?: Stretch;
  /** Another canvas of the page to show the viewport on, in place of the engine's own. Set its size with CSS. */
  canvas?: HTMLCanvasElement;
}

/** A canvas, other than the engine's own, on which `showViewport` shows a viewport. */
export interface ShownCanvas {
  /** The render target that holds the canvas's picture. Its size and its update mode follow the canvas. */
  readonly target: RenderTarget;
  /** Resolves once frames are shown on the canvas. The code that shows them is downloaded when it is first needed. */
  readonly ready: Promise<void>;
  /** Frees the target, and leaves the canvas as it was found. The viewport is left as it is. */
  destroy(): void;
}

class ShownCanvases {
  readonly byElement = new Map<HTMLCanvasElement, ShownCanvas>();
}

/**
 * Shows a viewport on a canvas other than the engine's own, in place of whatever that canvas showed.
 * @example
 * const shown = showViewport(engine, viewport, { canvas: document.querySelector('canvas')! });
 * shown.destroy();
 */
export function showViewport(
  engine: Engine,
  viewport: Viewport,
  options: ShowViewportOptions & { canvas: HTMLCanvasElement },
): ShownCanvas;
/**
 * Shows a viewport in the engine's window, in place of whatever the window showed. Call it again to change the stretch.
 * @example
 * showViewport(engine, new Viewport({ world: ui }));
 * showViewport(engine, game, { stretch: { mode: 'viewport', base: { width: 320, height: 180 }, integer: true } });
 */
export function showViewport(engine: Engine, viewport: Viewport, options?: ShowViewportOptions): void;
export function showViewport(
  engine: Engine,
  viewport: Viewport,
  options: ShowViewportOptions = {},
): ShownCanvas | void {
  checkEngine('showViewport', engine);
  checkViewport('showViewport', viewport);
  const { canvas } = options;
  const stretch = options.stretch && copyStretch(options.stretch);
  // Null is most likely an element that was not found.
  const shown = canvas === undefined ? undefined : shownOn(engine, canvas);
  (shown?.target ?? engine.window).parts.get(Showing).show(viewport, stretch, canvas ?? engine.canvas);
  return shown;
}

/**
 * Returns the present layout of an engine's window, or of another canvas: the logical size of its view, and the
 * rectangle that the view fills, in the units of that window or canvas.
 * @example
 * engine.on('resize', () => layOutHud(stretchLayoutOf(engine).logical));
 */
export function stretchLayoutOf(owner: Engine | ShownCanvas): StretchLayout {
  const surface = 'target' in owner ? owner.target : owner.window;
  return surface.parts.get(Showing).stretched?.layout ?? computeStretch(surface.size, { mode: 'disabled' });
}

function shownOn(engine: Engine, canvas: HTMLCanvasElement): ShownCanvas {
  const { byElement } = engine.parts.get(ShownCanvases);
  return remember(byElement, canvas, () => {
    if (canvas?.localName !== 'canvas' || canvas === engine.canvas || !canvas.getContext('2d')) {
      throw new TypeError(
        `showViewport: canvas is ${describeValue(canvas)}. Give a <canvas> element that no renderer has used.`,
      );
    }
    const label = canvas.id || undefined;
    const target = engine.createRenderTarget({ width: 0, height: 0, label, shown: 'on-demand', draw() {} });
    target.storage.free(engine.backend);
    target.once('destroy', () => byElement.delete(canvas));
    target.isOnCanvas = true;
    const ready = keepTrying(engine, 'the code for further canvases', () => import('./FurtherCanvases')).then(
      (module) => {
        if (module && !target.destroyed)
          engine.parts.get(module.FurtherCanvases).add(target.parts.get(Showing), inputOf(engine));
      },
    );
    return { target, ready, destroy: () => target.destroy() };
  });
}
