import { Path } from 'oriel/scene2d';
import type { PointData, Rectangle } from 'pixi.js';
import { outlineOfBox, type Item, type Restore } from './Item';

/** What the pen draws in one go. */
export class Stroke extends Path implements Item {
  constructor({ x, y }: PointData) {
    // The line of no length makes a dot of a mere tap.
    super({ d: `M${x} ${y}h0`, stroke: { color: '#e03131', width: 3, cap: 'round', join: 'round' } });
    Object.assign(this, { eventMode: 'static', cursor: 'move', accessible: true, accessibleTitle: 'Pen stroke' });
  }

  get box(): Rectangle {
    const { x, y } = this;
    const box = this.getLocalBounds().rectangle.clone();
    return box.set(box.x + x, box.y + y, box.width, box.height);
  }

  get outline(): string {
    return outlineOfBox(this.box.pad(4));
  }

  moveTo(position: PointData): void {
    this.position = position;
  }

  snapshot(): Restore {
    const position = this.position.clone();
    return () => this.moveTo(position);
  }
}
