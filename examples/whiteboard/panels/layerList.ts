import type { Engine } from 'oriel/core';
import { Camera2D, inputOf, ScrollView, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Text, Texture } from 'pixi.js';
import type { Editor } from '../Editor';
import type { Card } from '../model/Card';
import { ACCENT, FONT, PANEL } from '../theme';

const ROW_HEIGHT = 48;

/** A virtual list: only the cards that are in sight have a row. A click on one selects its card, and goes to it. */
export function createLayerList({ engine, board, camera, history, selection, viewport }: Editor): ScrollView {
  const list = new ScrollView({
    engine,
    width: 1,
    height: 1,
    direction: 'vertical',
    label: 'layers',
    clearColor: PANEL,
  });
  const rows = new Map<Card, Row>();
  let cards: Card[] = [];

  function showRows(): void {
    const first = Math.floor(list.scrollY / ROW_HEIGHT);
    const inSight = cards.slice(first, Math.ceil((list.scrollY + list.height) / ROW_HEIGHT));
    for (const [card, row] of rows) {
      if (!inSight.includes(card) && rows.delete(card)) row.destroy({ children: true });
    }
    inSight.forEach((card, at) => {
      if (!rows.has(card)) rows.set(card, list.world.addChild(new Row(engine, card)));
      rows.get(card)!.update((first + at) * ROW_HEIGHT, selection.has(card));
    });
  }
  function listCards(): void {
    cards = board.cards.children.toSorted((a, b) => a.serial - b.serial);
    list.contentSize = { height: cards.length * ROW_HEIGHT };
    showRows();
  }
  list.on('scroll', showRows);
  selection.on('change', showRows);
  history.on('change', listCards);
  listCards();

  list.viewport.input.on('pointertap', ({ target }) => {
    if (!(target instanceof Row)) return;
    const { x, y, width, height } = target.card.box;
    selection.set([target.card]);
    camera.position.set(x + width / 2, y + height / 2);
    // The press gave the keys to the list, but they are now meant for the card.
    inputOf(engine).focus(viewport);
  });
  return list;
}

class Row extends Container {
  private readonly highlight = new Sprite({ texture: Texture.WHITE, tint: ACCENT, width: 220, height: ROW_HEIGHT });
  private readonly title = new Text({
    x: 72,
    y: 16,
    style: { fontFamily: FONT, fontSize: 13, fill: '#dde1e8' },
  });

  constructor(
    engine: Engine,
    readonly card: Card,
  ) {
    super({ eventMode: 'static', cursor: 'pointer' });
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

  update(y: number, isSelected: boolean): void {
    this.y = y;
    const text = this.card.caption.text.replace(/\s+/g, ' ');
    this.title.text = text.length > 20 ? `${text.slice(0, 19)}…` : text;
    this.highlight.alpha = isSelected ? 0.5 : 0;
  }
}
