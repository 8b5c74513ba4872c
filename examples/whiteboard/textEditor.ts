import type { Engine } from 'oriel/core';
import { CanvasLayer, inputOf, type Viewport } from 'oriel/scene2d';
import { DOMContainer } from 'pixi.js';
import { element } from '../shared/dom';
import type { Card } from './Card';

/** Returns a function that lays a text area over a card, until Escape or a click elsewhere. */
export function addTextEditor(engine: Engine, viewport: Viewport, onEdit: () => void): (card: Card) => void {
  const field = element('textarea', { ariaLabel: 'Text of the card' });
  const editor = new DOMContainer({ element: field, visible: false });
  viewport.addLayer(new CanvasLayer({ parallax: 1 })).world.addChild(editor);

  return async (card) => {
    const { x, y, width, height } = card.box;
    Object.assign(field.style, { width: `${width}px`, height: `${height}px` });
    field.value = card.caption.text;
    editor.position.set(x, y);
    editor.visible = true;
    card.caption.visible = false;
    field.onblur = () => {
      card.caption.text = field.value;
      card.caption.visible = true;
      editor.visible = false;
      onEdit();
    };
    field.onkeydown = ({ key }) => {
      if (key !== 'Escape') return;
      field.blur();
      inputOf(engine).focus(viewport);
    };
    // The frame puts the element in the page.
    await engine.nextFrame();
    field.focus();
  };
}
