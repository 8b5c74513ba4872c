import { setDetailRange, setEffects } from 'oriel/scene2d';
import { Container, Graphics, Rectangle, Text, type PointData, type Size } from 'pixi.js';
import { CARD_ICONS } from '../icons';
import { FONT, INK } from '../theme';
import { outlineOfBox, type Item, type Restore } from './Item';

export const KINDS = {
  trigger: { name: 'Trigger', color: '#e8590c' },
  task: { name: 'Task', color: '#5f5bd8' },
  decision: { name: 'Decision', color: '#0b7fab' },
  data: { name: 'Data', color: '#0c8a5f' },
  message: { name: 'Message', color: '#c2357a' },
};
export type Kind = keyof typeof KINDS;

export const CARD_SIZE = { width: 180, height: 100 };
const [RADIUS, HEADER, PADDING] = [10, 32, 12];

export class Card extends Container implements Item {
  readonly caption = new Text({
    x: PADDING,
    y: HEADER + PADDING,
    style: { fontFamily: FONT, fontSize: 15, lineHeight: 20, fill: INK, wordWrap: true, breakWords: true },
  });
  /** Each is called when the card has moved, or has another size or text. */
  readonly followers = new Set<() => void>();
  private readonly face = new Graphics();
  private readonly clip = new Graphics();
  private readonly header = new Graphics();
  private size: Size = CARD_SIZE;

  /** @param serial Its place in the list of cards, which stays when it comes to the front. */
  constructor(
    readonly serial: number,
    private readonly kind: Kind,
    text: string,
    position: PointData,
  ) {
    super({ position, eventMode: 'static', cursor: 'move', accessible: true, accessibleTitle: text });
    const style = { fontFamily: FONT, fontSize: 13, fontWeight: 'bold', fill: 'white' } as const;
    const title = new Text({ text: KINDS[kind].name, x: 36, y: 8, style });
    const details = new Container({ children: [CARD_ICONS[kind].clone({ x: 10, y: 7 }), title, this.caption] });
    // The clip rounds the header's corners. The face comes first and holds all the rest, so it casts the shadow.
    this.addChild(this.face, new Container({ mask: this.clip, children: [this.clip, this.header, details] }));
    setEffects(this, { shadow: { y: 3, blur: 10, color: '#1018283a' } });
    // A view that is zoomed far out, as the minimap is, leaves out what couldn't be read.
    setDetailRange(details, { minScale: 0.2 });
    this.caption.text = text;
    this.draw();
  }

  get box(): Rectangle {
    return new Rectangle(this.x, this.y, this.size.width, this.size.height);
  }

  get outline(): string {
    return outlineOfBox(this.box.pad(4));
  }

  moveTo(position: PointData): void {
    this.position = position;
    for (const follow of this.followers) follow();
  }

  /** It is never lower than its text needs at that width. Call it after a change of the text too. */
  resize({ width, height }: Size): void {
    this.caption.style.wordWrapWidth = width - 2 * PADDING;
    this.size = { width, height: Math.max(height, this.caption.y + this.caption.height + PADDING) };
    this.accessibleTitle = this.caption.text || KINDS[this.kind].name;
    this.draw();
    for (const follow of this.followers) follow();
  }

  snapshot(): Restore {
    const { box } = this;
    const { text } = this.caption;
    return () => {
      this.position.set(box.x, box.y);
      this.caption.text = text;
      this.resize(box);
    };
  }

  private draw(): void {
    const { width, height } = this.size;
    this.caption.style.wordWrapWidth = width - 2 * PADDING;
    for (const shape of [this.face, this.clip]) shape.clear().roundRect(0, 0, width, height, RADIUS).fill('white');
    this.header.clear().rect(0, 0, width, HEADER).fill(KINDS[this.kind].color);
  }
}
