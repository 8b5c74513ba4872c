import { childrenIn } from 'oriel/scene2d';
import { Container, Rectangle, type PointData } from 'pixi.js';
import { Card, type Kind } from './Card';
import { Connector } from './Connector';
import type { Item, Restore } from './Item';
import { Stroke } from './Stroke';

export const isItem = (node: unknown): node is Item =>
  node instanceof Card || node instanceof Connector || node instanceof Stroke;

/** Connectors only follow. */
export const isMovable = (item: Item): item is Card | Stroke => !(item instanceof Connector);

/** The document. It is the world that the main view and the minimap show, and holds nothing of the editor's own. */
export class Board extends Container {
  readonly cards = new Container<Card>({ label: 'cards' });
  readonly connectors = new Container<Connector>({ label: 'connectors' });
  readonly strokes = new Container<Stroke>({ label: 'strokes' });
  private cardsMade = 0;

  constructor() {
    super({ label: 'board' });
    this.addChild(this.cards, this.connectors, this.strokes);
  }

  get items(): Item[] {
    return this.shelves.flatMap(({ children }) => children);
  }

  /** Around the cards and the strokes. Unlike Pixi's bounds, it measures no text. */
  get extent(): Rectangle {
    const [first = new Rectangle(0, 0, 1, 1), ...rest] = this.items.filter(isMovable).map(({ box }) => box);
    return rest.reduce((all, box) => all.enlarge(box), first);
  }

  /** The card isn't on the board until it is put there. */
  createCard(kind: Kind, text: string, position: PointData): Card {
    return new Card(this.cardsMade++, kind, text, position);
  }

  /** Adds an item in front of all others of its sort, or brings it there. */
  put<Added extends Item>(item: Added): Added {
    const shelf: Container =
      item instanceof Card ? this.cards : item instanceof Stroke ? this.strokes : this.connectors;
    return shelf.addChild(item);
  }

  /** With `precise`, an area beside a slanted connector or inside a drawn ring doesn't take it. */
  itemsIn(area: Rectangle): Item[] {
    return this.shelves.flatMap((shelf) => childrenIn(shelf, area, { precise: true }));
  }

  /** Some items, and the connectors that can't stay without them. */
  withConnectors(items: readonly Item[]): Item[] {
    const all = new Set(items);
    for (const each of this.connectors.children) if (all.has(each.from) || all.has(each.to)) all.add(each);
    return [...all];
  }

  /** How some items are now: whether each is on the board, how far in front, and its own state. */
  snapshot(items: readonly Item[]): Restore {
    const wanted = new Set(items);
    const places = this.shelves.flatMap((shelf) =>
      shelf.children.flatMap((item, index) => (wanted.has(item) ? { shelf, item, index } : [])),
    );
    const restores = items.map((item) => item.snapshot());
    return () => {
      for (const item of items) item.removeFromParent();
      for (const { shelf, item, index } of places) shelf.addChildAt(item, index);
      for (const restore of restores) restore();
    };
  }

  private get shelves(): Container<Item>[] {
    return [this.cards, this.connectors, this.strokes];
  }
}
