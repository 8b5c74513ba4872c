import { CanvasItem, type EmbeddedWindow } from 'oriel/scene2d';
import { Text, type Graphics, type TextOptions } from 'pixi.js';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

export const label = (text: string, options: Partial<TextOptions> = {}, fill = 'white') =>
  new Text({ text, style: { fontSize: 13, fontFamily: 'sans-serif', fill }, ...options });

export class Button extends CanvasItem {
  isLit = false;

  constructor(
    text: string,
    x: number,
    y: number,
    private readonly action: (button: Button) => void,
    private readonly across = 130,
  ) {
    super({ x, y, label: text, eventMode: 'static', cursor: 'pointer', accessibleTitle: text });
    this.addChild(label(text, { x: 10, y: 6 }));
    // A click from the keyboard has no button.
    this.on('pointertap', ({ button }) => button || this.press());
  }

  press(): void {
    this.action(this);
  }

  light(isLit: boolean): void {
    if (isLit !== this.isLit) this.queueRedraw();
    this.isLit = isLit;
  }

  override draw(graphics: Graphics): void {
    graphics.roundRect(0, 0, this.across, 28, 4).fill(this.isLit ? '#4a76c0' : '#3a4150');
  }
}

/**
 * Puts buttons in a window. The pointer, Tab or the arrow keys light one, and Enter or Space presses that.
 * @param first The one that is lit when it opens.
 */
export function addButtons(window: EmbeddedWindow, buttons: Button[], first?: Button): void {
  let lit: Button | undefined;
  const light = (button?: Button): void => {
    lit = button;
    for (const each of buttons) each.light(each === lit);
  };
  for (const button of buttons) {
    // Tab stops at these. A menu's items are reached by the arrow keys, as in any menu.
    button.accessible = !window.popup;
    // Pixi tells an accessible node of the focus as it does of the mouse.
    for (const type of ['pointerover', 'mouseover'] as const) button.on(type, () => light(button));
    if (!first) button.on('mouseout', () => light());
  }
  window.world.addChild(...buttons);
  window.on('open', () => light(first));
  window.input.on('keydown', (event) => {
    const { key, repeat } = event;
    if (key in STEPS) light(buttons.at(lit ? (buttons.indexOf(lit) + STEPS[key]) % buttons.length : 0));
    else if (key === 'Home' || key === 'End') light(buttons.at(key === 'Home' ? 0 : -1));
    else if (lit && (key === 'Enter' || key === ' ')) void (repeat || lit.press());
    else return;
    event.preventDefault();
  });
}
