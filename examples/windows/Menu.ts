import type { Engine } from 'oriel/core';
import { EmbeddedWindow, inputOf } from 'oriel/scene2d';
import type { Container, FederatedPointerEvent } from 'pixi.js';
import { addButtons, Button } from './widgets';

/** Long enough for the mouse to cross other items on its way to a submenu. */
const LINGER_MS = 300;

export interface MenuItems {
  [text: string]: (() => void) | Menu;
}

/** A popup with a column of items. It has a menu's keys, and closes when an item of it or of a submenu is chosen. */
export class Menu extends EmbeddedWindow {
  private parentMenu?: Menu;

  constructor(engine: Engine, items: MenuItems) {
    super({ engine, popup: true, width: 138, height: Object.keys(items).length * 30 + 6 });
    const submenus = new Map<Button, Menu>();
    const buttons = Object.entries(items).map(([text, item], row) => {
      const button = new Button(item instanceof Menu ? `${text}  ›` : text, 4, 4 + row * 30, (anchor) => {
        if (item instanceof Menu) return item.openBeside(this, anchor);
        this.closeAll();
        item();
      });
      if (item instanceof Menu) {
        submenus.set(button, item);
        item.followHover(this, button);
      }
      return button;
    });

    this.input.on('keydown', (event) => {
      const { key } = event;
      if (key === 'ArrowRight') [...submenus.keys()].find(({ hasFocus }) => hasFocus)?.press();
      else if (key === 'ArrowLeft') void (this.parentMenu && this.close());
      else if (key === 'Tab') this.closeAll();
      else return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
    addButtons(this, buttons, buttons[0]);
  }

  protected openBeside(parent: Menu, anchor: Container): void {
    this.parentMenu = parent;
    this.open(parent.host!, { anchor, side: 'right' });
  }

  /** It opens under the mouse, and closes when that has left it and its item. The keys stay where they were. */
  protected followHover(parent: Menu, item: Container): void {
    let closing: ReturnType<typeof setTimeout> | undefined;
    const enter = ({ pointerType }: FederatedPointerEvent): void => {
      clearTimeout(closing);
      if (pointerType !== 'mouse' || this.isOpen) return;
      this.openBeside(parent, item);
      inputOf(this.engine).focus(parent);
    };
    const leave = (): void => {
      clearTimeout(closing);
      closing = setTimeout(() => this.hasFocus || this.close(), LINGER_MS);
    };
    item.on('pointerover', enter).on('pointerout', leave);
    this.input.on('pointerover', () => clearTimeout(closing)).on('pointerout', leave);
  }

  private closeAll(): void {
    this.close();
    this.parentMenu?.closeAll();
  }
}
