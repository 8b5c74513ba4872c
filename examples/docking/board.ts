import { Container, Graphics, Rectangle, Text } from 'pixi.js';
import { confine, onDrag } from '../shared/motion';

export const AREA = new Rectangle(0, 0, 960, 600);

const COLORS = ['#e76f51', '#f4a261', '#2a9d8f', '#6db3e8', '#b18cf0'];
const MARGIN = 60;

export function moveCard(card: Container, x: number, y: number): void {
  card.position = confine({ x, y }, AREA, MARGIN);
}

/** A board of cards that can be dragged in any view of it. */
export function createBoard(onPress: (card: Container) => void): { board: Container; cards: Container[] } {
  const board = new Container();
  board.addChild(new Graphics().roundRect(0, 0, AREA.width, AREA.height, 16).fill('#262a34'));
  const cards = Array.from({ length: 20 }, (_, index) => {
    const label = `Card ${index + 1}`;
    const card = new Container({ label, x: 120 + (index % 5) * 180, y: 90 + Math.floor(index / 5) * 140 });
    card.addChild(
      new Graphics().roundRect(-56, -36, 112, 72, 10).fill(COLORS[index % COLORS.length]),
      new Text({ text: label, anchor: 0.5, style: { fontFamily: 'system-ui', fontSize: 18, fill: '#15171c' } }),
    );
    onDrag(card, ({ x, y }) => moveCard(card, x, y));
    return board.addChild(card.on('pointerdown', () => onPress(card)));
  });
  return { board, cards };
}
