import type { Engine } from 'oriel/core';
import { Camera2D, ScrollView, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Text, Texture } from 'pixi.js';
import { ACCENT, type Card } from './Card';
import type { Selection } from './Selection';

const ROW_HEIGHT = 48;

/** A virtual list: only the cards that are in sight have a row. A click on one selects its card, and goes to it. */
export function createLayerList(
  engine: Engine,
  cards: readonly Card[],
  selection: Selection,
  camera: Camera2D,
): ScrollView {
  const contentSize = { height: cards.length * ROW_HEIGHT };
  const list = new ScrollView({
    engine,
    width: 1,
    height: 1,
    direction: 'vertical',
    contentSize,
    label: 'layers',
    clearColor: '#1e2128',
  });
  const rows = new Map<Card, Row>();

  function update(): void {
    const first = Math.floor(list.scrollY / ROW_HEIGHT);
    const inSight = cards.slice(first, Math.ceil((list.scrollY + list.height) / ROW_HEIGHT));
    for (const [card, row] of rows) {
      if (!inSight.includes(card) && rows.delete(card)) row.destroy({ children: true });
    }
    inSight.forEach((card, at) => {
      if (!rows.has(card)) rows.set(card, list.world.addChild(new Row(engine, card, (first + at) * ROW_HEIGHT)));
      rows.get(card)!.update(selection.cards.includes(card));
    });
  }
  list.on('scroll', update);
  selection.on('change', update);

  list.viewport.input.on('pointertap', ({ target }) => {
    if (!(target instanceof Row)) return;
    const { x, y, width, height } = target.card.box;
    selection.set([target.card]);
    camera.position.set(x + width / 2, y + height / 2);
  });
  return list;
}

class Row extends Container {
  private readonly highlight = new Sprite({ texture: Texture.WHITE, tint: ACCENT, width: 220, height: ROW_HEIGHT });
  private readonly title = new Text({
    x: 72,
    y: 16,
    style: { fontFamily: 'sans-serif', fontSize: 13, fill: '#dde1e8' },
  });

  constructor(
    engine: Engine,
    readonly card: Card,
    y: number,
  ) {
    super({ y, eventMode: 'static', cursor: 'pointer' });
    // The card itself is the thumbnail's world, so the thumbnail is always up to date.
    const viewport = new Viewport({ world: card, camera: new Camera2D() });
    viewport.camera!.fit(card, { follow: true });
    const thumbnail = new ViewportContainer({
      engine,
      viewport,
      x: 8,
      y: 4,
      width: 56,
      height: 40,
      inputEnabled: false,
    });
    this.addChild(this.highlight, thumbnail, this.title);
  }

  update(isSelected: boolean): void {
    const text = this.card.caption.text.replace(/\s+/g, ' ');
    this.title.text = text.length > 20 ? `${text.slice(0, 19)}…` : text;
    this.highlight.alpha = isSelected ? 0.5 : 0;
  }
}
