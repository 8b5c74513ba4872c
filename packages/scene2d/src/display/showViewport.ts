import { checkEngine, type DrawCallback, type Engine } from '@oriel/core';
import { Color } from 'pixi.js';
import { PageElements } from '../dom/PageElements';
import { inputOf } from '../input/EngineInput';
import { computeStretch, type Stretch, type StretchLayout } from '../stretch/computeStretch';
import { StretchedViewport } from '../stretch/StretchedViewport';
import { checkViewport, drawViewport, prepareViewport, type Viewport } from '../view/Viewport';

export interface ShowViewportOptions {
  /** Default: none, so the viewport has the window's size. */
  stretch?: Stretch;
}

interface Showing {
  viewport: Viewport;
  /** The stretch as text, to tell whether a later call changes it. */
  settings: string | undefined;
  stretched: StretchedViewport | undefined;
  draw: DrawCallback;
}

/** What `showViewport` last gave an engine's window. */
class WindowContent {
  showing?: Showing;
}

/**
 * Makes a viewport the content of the engine's window, in place of whatever was there. Call it again to change the
 * stretch.
 * @example
 * showViewport(engine, new Viewport({ world: ui }));
 * showViewport(engine, game, { stretch: { mode: 'viewport', base: { width: 320, height: 180 }, integer: true } });
 */
export function showViewport(engine: Engine, viewport: Viewport, options: ShowViewportOptions = {}): void {
  checkEngine('showViewport', engine);
  checkViewport('showViewport', viewport);
  const stretch = options.stretch && copyStretch(engine, options.stretch);
  const settings = JSON.stringify(stretch);
  const current = showingOf(engine);
  if (current?.viewport === viewport && current.settings === settings) return;

  const content = engine.parts.get(WindowContent);
  content.showing?.stretched?.destroy();
  const stretched = stretch && new StretchedViewport(engine, viewport, stretch);
  const drawn = stretched ?? viewport;
  const draw: DrawCallback = (_, pass) => drawViewport(drawn, pass);
  content.showing = { viewport, settings, stretched, draw };
  engine.window.setPassivePrepare(() => prepareViewport(drawn, engine));
  engine.window.draw = draw;
  inputOf(engine).attach(
    () => windowViewportOf(engine),
    (input) => new PageElements(engine, input),
  );
}

/**
 * The size at which the window draws its viewport now, and where that lies, in the window's units.
 * @example
 * engine.on('resize', () => layOutHud(stretchLayoutOf(engine).logical));
 */
export function stretchLayoutOf(engine: Engine): StretchLayout {
  return showingOf(engine)?.stretched?.layout ?? computeStretch(engine.window.size, { mode: 'disabled' });
}

/** What the window draws. Its canvases are in the window's units, with any stretch included. */
function windowViewportOf(engine: Engine): Viewport | undefined {
  const showing = showingOf(engine);
  return showing?.stretched ?? showing?.viewport;
}

/** Undefined too once the program has given the window another `draw`. */
function showingOf(engine: Engine): Showing | undefined {
  const { showing } = engine.parts.get(WindowContent);
  return showing?.draw === engine.window.draw ? showing : undefined;
}

/** Checks the settings, and detaches them from an object that the caller may edit. */
function copyStretch(engine: Engine, stretch: Stretch): Stretch {
  computeStretch(engine.window.size, stretch);
  const { base, barColor = 'black' } = stretch;
  const size = base && { width: base.width, height: base.height };
  return { ...stretch, base: size, barColor: new Color(barColor).toHexa() };
}
