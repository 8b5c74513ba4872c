import type { Rectangle } from 'pixi.js';
import { Arrow } from './Arrow';
import type { Card } from './Card';
import type { Item, Restore } from './Item';

/** An arrow that follows two cards, for as long as it is on the board. */
export class Connector extends Arrow implements Item {
  constructor(
    readonly from: Card,
    readonly to: Card,
  ) {
    super('#737d90');
    Object.assign(this, { eventMode: 'static', cursor: 'pointer', accessible: true });
    this.on('added', () => {
      for (const card of [from, to]) card.followers.add(this.follow);
      this.follow();
    });
    this.on('removed', () => [from, to].forEach((card) => card.followers.delete(this.follow)));
  }

  get box(): Rectangle {
    return this.getLocalBounds().rectangle.clone();
  }

  /** It has nothing of its own to put back. */
  snapshot(): Restore {
    return this.follow;
  }

  private readonly follow = (): void => {
    const { from, to } = this;
    this.join(from.box, to.box);
    this.accessibleTitle = `Connector from ${from.accessibleTitle} to ${to.accessibleTitle}`;
  };
}
