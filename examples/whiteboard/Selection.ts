import { EventEmitter } from 'pixi.js';
import type { Card } from './Card';

export class Selection extends EventEmitter<{ change: [] }> {
  cards: readonly Card[] = [];

  /** The selected card, if there is just one. */
  get only(): Card | undefined {
    return this.cards.length === 1 ? this.cards[0] : undefined;
  }

  set(cards: readonly Card[]): void {
    const [before, after] = [new Set(this.cards), new Set(cards)];
    for (const card of before) if (!after.has(card)) card.selected = false;
    for (const card of after) if (!before.has(card)) card.selected = true;
    this.cards = [...after];
    this.emit('change');
  }
}
