import { Path } from 'oriel/scene2d';
import { Container, type Rectangle } from 'pixi.js';
import { route } from './route';

/** A curve with a head. */
export class Arrow extends Container {
  private readonly curve: Path;
  private readonly head: Path;

  constructor(color: string) {
    super();
    this.curve = this.addChild(new Path({ d: '', stroke: { color, width: 2 } }));
    this.head = this.addChild(new Path({ d: '', fill: color }));
  }

  get outline(): string {
    return this.curve.d + this.head.d;
  }

  join(from: Rectangle, to: Rectangle): void {
    const { curve, head } = route(from, to);
    this.curve.d = curve;
    this.head.d = head;
  }
}
