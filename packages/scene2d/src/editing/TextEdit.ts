import type { Engine } from '@oriel/core';
import type { Text } from 'pixi.js';
import { forwardGestures } from '../dom/forwardGestures';
import { Overlay } from '../dom/Overlay';
import { OVERLAY } from '../input/Display';
import { inputOf } from '../input/EngineInput';
import type { NodeStep } from '../input/eventPath';
import { isOfComposition } from '../input/isOfComposition';
import { TextField } from './TextField';

/** Over the elements of `DOMContainer`s. */
const FIELD_Z = 1001;

interface EditSettings {
  isMultiline: boolean;
  onInput?(text: string): void;
  signal?: AbortSignal;
}

/** One editing of a text, from the opening of its field until that is committed or cancelled. */
export class TextEdit {
  readonly result: Promise<string | null>;
  private resolve!: (result: string | null) => void;
  private readonly life = new AbortController();
  private readonly original: string;
  private readonly canvas: HTMLCanvasElement;
  /** The element of an accessible node that had the focus before, if one did. Tab goes on from there afterwards. */
  private readonly opener?: HTMLElement;
  private readonly field: TextField;
  private readonly overlay: Overlay;
  private isComposing = false;

  /** @param findStep Gives the text as it is seen now, unless it no longer is. */
  constructor(
    private readonly engine: Engine,
    private readonly text: Text,
    private readonly findStep: () => NodeStep | undefined,
    private readonly settings: EditSettings,
  ) {
    const display = findStep()!.viewportStep.display!;
    this.result = new Promise((resolve) => (this.resolve = resolve));
    this.original = text.text;
    this.canvas = display.canvas;
    const active = (this.canvas.getRootNode() as Document).activeElement as HTMLElement | null;
    if (active?.closest(`[${OVERLAY}]`)) this.opener = active;
    this.field = new TextField(this.canvas.ownerDocument, text);
    this.overlay = new Overlay(display, FIELD_Z);
    this.follow();
    this.field.element.focus({ preventScroll: true });
    this.field.element.select();
    this.listenToField();
    this.listenToPage();
    settings.signal?.addEventListener('abort', this.cancel, { signal: this.life.signal });
    engine.on('frame', this.follow).on('destroy', this.cancel);
    text.on('destroyed', this.cancel);
  }

  readonly commit = (): void => this.end(this.text.text);

  private readonly cancel = (): void => this.end(null);

  private readonly follow = (): void => {
    const { field, text } = this;
    const step = this.findStep();
    if (step?.viewportStep.display?.canvas !== this.canvas) return this.commit();
    if (field.element.value !== text.text) field.element.value = text.text;
    field.layOut(text.worldTransform.clone().prepend(step.placed.toWindow));
    this.overlay.show([{ element: field.host, step }]);
  };

  private listenToField(): void {
    const { element } = this.field;
    const { signal } = this.life;
    element.addEventListener('compositionstart', () => (this.isComposing = true), { signal });
    element.addEventListener('compositionend', () => (this.isComposing = false), { signal });
    element.addEventListener('input', () => this.takeInput(), { signal });
    element.addEventListener('keydown', (event) => this.takeKey(event), { signal });
    element.addEventListener('blur', (event) => this.loseFocus(event), { signal });
    forwardGestures(this.overlay.sheet, inputOf(this.engine).router, this.findStep, signal);
  }

  private listenToPage(): void {
    const page = this.canvas.ownerDocument.defaultView!;
    const options = { signal: this.life.signal, capture: true };
    const isElsewhere = (event: MouseEvent): boolean =>
      (this.canvas.getRootNode() as Document).elementFromPoint(event.clientX, event.clientY) !== this.field.host;
    const onPress = (event: PointerEvent): void => {
      if (!isElsewhere(event)) return;
      if (this.isComposing) event.stopPropagation();
      else this.commit();
    };
    page.addEventListener('pointerdown', onPress, options);
    // It is of the press that began the editing, or of one during a composition. Neither may take the focus.
    page.addEventListener('mousedown', (event) => isElsewhere(event) && event.preventDefault(), options);
    page.addEventListener('resize', this.follow, options);
  }

  private takeInput(): void {
    const { element } = this.field;
    if (!this.settings.isMultiline && element.value.includes('\n')) {
      const { selectionStart, selectionEnd } = element;
      element.value = element.value.replaceAll('\n', ' ');
      element.setSelectionRange(selectionStart, selectionEnd);
    }
    this.text.text = element.value;
    this.settings.onInput?.(element.value);
    this.follow();
  }

  private takeKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    // The page's shortcuts, such as Delete or undo, aren't meant.
    event.stopPropagation();
    if (isOfComposition(event)) return;
    const isEnter = key === 'Enter' && (!this.settings.isMultiline || ctrlKey || metaKey);
    if (key !== 'Escape' && key !== 'Tab' && !isEnter) return;
    event.preventDefault();
    if (key === 'Escape') this.cancel();
    else this.commit();
  }

  /** The editing goes on while the user is in another window. A finger that began it gives the canvas the focus. */
  private loseFocus({ relatedTarget }: FocusEvent): void {
    if (relatedTarget === this.canvas) queueMicrotask(() => this.field.element.focus({ preventScroll: true }));
    else if (this.canvas.ownerDocument.hasFocus()) this.commit();
  }

  private end(result: string | null): void {
    const { engine, text, field, life } = this;
    if (life.signal.aborted) return;
    life.abort();
    engine.off('frame', this.follow).off('destroy', this.cancel);
    text.off('destroyed', this.cancel);
    if (result === null && !text.destroyed) text.text = this.original;
    if (field.host.shadowRoot!.activeElement)
      (this.opener?.isConnected ? this.opener : this.canvas).focus({ preventScroll: true });
    this.overlay.show([]);
    this.resolve(result);
  }
}
