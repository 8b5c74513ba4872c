import { EventEmitter } from 'pixi.js';
import { Card } from './Card';
import type { Item } from './Item';

export class Selection extends EventEmitter<{ change: [] }> {
  items: readonly Item[] = [];

  /** The selected card, if that is all that is selected. */
  get onlyCard(): Card | undefined {
    const [first] = this.items;
    return this.items.length === 1 && first instanceof Card ? first : undefined;
  }

  has(item: Item): boolean {
    return this.items.includes(item);
  }

  set(items: readonly Item[]): void {
    this.items = [...new Set(items)];
    this.refresh();
  }

  /** Call when the selected items have moved or changed. Those that have left the board are let go. */
  refresh(): void {
    this.items = this.items.filter(({ parent }) => parent);
    this.emit('change');
  }
}
