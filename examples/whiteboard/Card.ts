import { setDetailRange } from 'oriel/scene2d';
import { Container, Graphics, Rectangle, Text } from 'pixi.js';

export const ACCENT = '#2f6fed';
const COLORS = ['#ffe9a8', '#ffc9c0', '#bfe8cf', '#c3dcff', '#e2d1ff'];
const WORDS = ['Plan', 'Sketch', 'Review', 'Measure', 'Ship', 'Ask about', 'Drop'];
const THINGS = ['the roadmap', 'the new logo', 'onboarding', 'the pricing page', 'search', 'offline mode'];
const COLUMNS = 80;
const PADDING = 12;

export class Card extends Container {
  readonly caption = new Text({ x: PADDING, y: PADDING, style: { fontFamily: 'sans-serif', fontSize: 16 } });
  private readonly shadow = new Graphics({ eventMode: 'none' });
  private readonly face = new Graphics();
  private size = { width: 180, height: 110 };
  private isSelected = false;

  constructor(
    text: string,
    private readonly color: string,
  ) {
    super({ eventMode: 'static', cursor: 'move' });
    this.addChild(this.shadow, this.face, this.caption);
    Object.assign(this.caption.style, { fill: '#20242c', lineHeight: 20, wordWrap: true, breakWords: true });
    this.caption.text = text;
    // A view that is zoomed far out, as the minimap is, draws only the face.
    setDetailRange(this.shadow, { minScale: 0.3 });
    setDetailRange(this.caption, { minScale: 0.2 });
    this.redraw();
  }

  /** On the board, without its shadow. */
  get box(): Rectangle {
    return new Rectangle(this.x, this.y, this.size.width, this.size.height);
  }

  set box({ x, y, width, height }: Rectangle) {
    this.position.set(x, y);
    this.size = { width, height };
    this.redraw();
  }

  set selected(isSelected: boolean) {
    this.isSelected = isSelected;
    this.drawFace();
  }

  private redraw(): void {
    const { width, height } = this.size;
    this.shadow.clear();
    for (const spread of [1, 3, 5]) {
      this.shadow.roundRect(-spread, 3 - spread, width + spread * 2, height + spread * 2, 8 + spread).fill('#0000000c');
    }
    this.caption.style.wordWrapWidth = width - PADDING * 2;
    this.drawFace();
  }

  private drawFace(): void {
    const { width, height } = this.size;
    this.face.clear().roundRect(0, 0, width, height, 8).fill(this.color);
    if (this.isSelected)
      this.face.roundRect(0, 0, width, height, 8).fill(`${ACCENT}30`).stroke({ color: ACCENT, width: 2 });
  }
}

export function createBoard(count: number): Container<Card> {
  const board = new Container<Card>({ label: 'cards' });
  for (let at = 0; at < count; at++) {
    const text = `${at + 1}. ${WORDS[at % WORDS.length]} ${THINGS[at % THINGS.length]}`;
    const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    const card = board.addChild(new Card(text, COLORS[((column >> 2) + (row >> 2) * 2) % COLORS.length]));
    card.position.set(column * 230, row * 160);
  }
  return board;
}
