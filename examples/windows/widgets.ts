import { CanvasItem, type EmbeddedWindow } from 'oriel/scene2d';
import { Text, type FederatedEvent, type Graphics, type TextOptions } from 'pixi.js';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const FILLS = { plain: '#3a4150', hovered: '#4b5467', focused: '#4a76c0' };

export const label = (text: string, options: Partial<TextOptions> = {}, fill = 'white') =>
  new Text({ text, style: { fontSize: 13, fontFamily: 'sans-serif', fill }, ...options });

export class Button extends CanvasItem {
  /** Whether Enter would press it. */
  hasFocus = false;
  private isHovered = false;

  constructor(
    text: string,
    x: number,
    y: number,
    private readonly action: (button: Button) => void,
    private readonly across = 130,
  ) {
    super({ x, y, label: text, eventMode: 'static', cursor: 'pointer', accessibleTitle: text });
    this.addChild(label(text, { x: 10, y: 6 }));
    this.on('pointerover', () => this.showHover(true)).on('pointerout', () => this.showHover(false));
  }

  press(): void {
    this.action(this);
  }

  showFocus(hasFocus: boolean): void {
    if (hasFocus !== this.hasFocus) this.queueRedraw();
    this.hasFocus = hasFocus;
  }

  override draw(graphics: Graphics): void {
    const fill = this.hasFocus ? FILLS.focused : this.isHovered ? FILLS.hovered : FILLS.plain;
    graphics.roundRect(0, 0, this.across, 28, 4).fill(fill);
  }

  showHover(isHovered: boolean): void {
    this.isHovered = isHovered;
    this.queueRedraw();
  }
}

/** An accessible node hears of the page's focus by the same events as of the mouse. */
const isFromFocus = ({ nativeEvent }: FederatedEvent): boolean => nativeEvent instanceof FocusEvent;

/**
 * Puts buttons in a window. One of them has the focus, and Enter or Space presses that. A click, Tab and the arrow keys
 * move the focus. Hovering never does, so a mouse that passes by can't change what a key means.
 * @param first The one that has the focus when the window opens.
 */
export function addButtons(window: EmbeddedWindow, buttons: Button[], first?: Button): void {
  const { input } = window;
  let current: Button | undefined;
  let hasKeys = false;

  const setCurrent = (button?: Button): void => {
    current = button;
    for (const each of buttons) each.showFocus(hasKeys && each === current);
  };
  const setHasKeys = (value: boolean): void => {
    hasKeys = value;
    setCurrent(current);
  };
  const focus = (button: Button): void => {
    setCurrent(button);
    window.focusNode(button);
  };

  for (const button of buttons) {
    // Tab stops at these. A menu's items are reached by the arrow keys, as in any menu.
    button.accessible = !window.popup;
    button.on('mouseover', (event) => isFromFocus(event) && setCurrent(button));
    button.on('pointertap', (event) => {
      // A click from the keyboard has no mouse button.
      if (event.button) return;
      focus(button);
      button.press();
    });
  }
  window.world.addChild(...buttons);
  window.on('open', () => setCurrent(first));
  // A button whose window closes under the mouse hears no `pointerout`.
  window.on('close', () => buttons.forEach((button) => button.showHover(false)));
  input.on('focus', () => setHasKeys(true)).on('blur', () => setHasKeys(false));

  input.on('keydown', (event) => {
    const { key, repeat } = event;
    // The browser goes on from the element that has its focus, so that must be there first.
    if (key === 'Tab' && current?.accessible) return focus(current);
    if (key in STEPS) focus(buttons.at(current ? (buttons.indexOf(current) + STEPS[key]) % buttons.length : 0)!);
    else if (key === 'Home' || key === 'End') focus(buttons.at(key === 'Home' ? 0 : -1)!);
    else if (current && (key === 'Enter' || key === ' ')) void (repeat || current.press());
    else return;
    event.preventDefault();
  });
}
