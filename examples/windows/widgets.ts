import { CanvasItem } from 'oriel/scene2d';
import { Text, type Graphics, type TextOptions } from 'pixi.js';

export const label = (text: string, options: Partial<TextOptions> = {}, fill = 'white') =>
  new Text({ text, style: { fontSize: 13, fontFamily: 'sans-serif', fill }, ...options });

export class Button extends CanvasItem {
  private isHovered = false;

  constructor(
    text: string,
    x: number,
    y: number,
    onTap: (button: Button) => void,
    private readonly across = 130,
  ) {
    super({ x, y, label: text, eventMode: 'static', cursor: 'pointer' });
    this.addChild(label(text, { x: 10, y: 6 }));
    this.on('pointertap', () => onTap(this));
    this.on('pointerover', () => this.hover(true)).on('pointerout', () => this.hover(false));
  }

  override draw(graphics: Graphics): void {
    graphics.roundRect(0, 0, this.across, 28, 4).fill(this.isHovered ? '#4a76c0' : '#3a4150');
  }

  private hover(isHovered: boolean): void {
    this.isHovered = isHovered;
    this.queueRedraw();
  }
}
