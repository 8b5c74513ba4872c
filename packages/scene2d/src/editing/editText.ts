import { checkEngine, type Engine } from '@oriel/core';
import { Text } from 'pixi.js';
import { isShownIn } from '../common/ancestors';
import type { ViewportContainer } from '../container/ViewportContainer';
import { inputOf } from '../input/EngineInput';
import { beginEvent, type NodeStep } from '../input/eventPath';
import { findHolder } from '../input/presentEvent';
import { viewportsUnder } from '../input/traverse';
import { nameOf } from '../world/Journal';
import { TextEdit } from './TextEdit';

export interface EditTextOptions {
  /** The container to edit in, if several views show the text. Default: the outermost view that shows it. */
  container?: ViewportContainer | null;
  /**
   * Whether Enter begins a new line. Ctrl+Enter or Cmd+Enter then commits the edit. Default: true if the text wraps or
   * already has several lines.
   */
  multiline?: boolean;
  /** Called with the new text each time the user changes it. Use it to make room for the text, say. */
  onInput?(text: string): void;
  /** Aborting this signal cancels the editing. */
  signal?: AbortSignal;
}

/** For an engine: only one text is edited at a time. */
class LatestEdit {
  edit?: TextEdit;
}

/**
 * Lets the user edit a `Text` node in place, with the browser's own caret, selection and input methods. The node is
 * updated as the user types.
 * @returns The new text, or null if the editing was cancelled. The node then has its old text again.
 * @example
 * const title = new Text({ text: 'Untitled', eventMode: 'static' });
 * title.on('pointertap', ({ detail, container }) => detail === 2 && editText(engine, title, { container }));
 */
export async function editText(
  engine: Engine,
  text: Text,
  { container, multiline, onInput, signal }: EditTextOptions = {},
): Promise<string | null> {
  checkEngine('editText', engine);
  if (!(text instanceof Text)) throw new TypeError(`editText: text is ${text}. Give one of Pixi's Text nodes.`);
  if (signal?.aborted) return null;
  const findStep = (): NodeStep | undefined => stepOf(engine, text, container);
  if (!findStep()?.viewportStep.display!.canvas.isConnected) {
    const place = container ? `in "${nameOf(container)}"` : 'on a canvas';
    throw new Error(
      `editText: "${nameOf(text)}" isn't shown ${place} in the page. Add it to a world that is, and make it visible.`,
    );
  }
  const latest = engine.parts.get(LatestEdit);
  latest.edit?.commit();
  const isMultiline = multiline ?? (text.style.wordWrap || text.text.includes('\n'));
  const edit = (latest.edit = new TextEdit(engine, text, findStep, { isMultiline, onInput, signal }));
  const result = await edit.result;
  if (latest.edit === edit) latest.edit = undefined;
  return result;
}

function stepOf(engine: Engine, text: Text, container: EditTextOptions['container']): NodeStep | undefined {
  if (!isShownIn(text)) return undefined;
  beginEvent(engine);
  const views = inputOf(engine).tops.flatMap((top) => viewportsUnder(top));
  const chosen = container ? views.filter((view) => view.container === container) : views;
  return findHolder(
    text,
    chosen.flatMap(({ placedWorlds }) => placedWorlds),
  )?.stepAt(text);
}
