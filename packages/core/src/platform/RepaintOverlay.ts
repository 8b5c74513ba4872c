import type { Rectangle, Size } from 'pixi.js';
import type { DrawRecord } from '../damage/DrawRecord';

const SVG = 'http://www.w3.org/2000/svg';
const FLASH_MS = 600;
const CAPTION_MS = 2500;
const MAX_FLASHES = 16;

const outlineOf = (areas: readonly Rectangle[]): string =>
  areas.map((area) => `M${area.x} ${area.y}h${area.width}v${area.height}h${-area.width}z`).join('');

/** Flashes repainted areas in elements laid over the canvas, so that it can't change a picture or cost a GPU call. */
export class RepaintOverlay {
  private readonly root = document.createElement('div');
  private readonly flashes = document.createElementNS(SVG, 'svg');
  /** Unlike a flash, it stays for as long as they are soft. */
  private readonly softAreas = document.createElementNS(SVG, 'path');
  private readonly caption = document.createElement('div');

  constructor(private readonly canvas: HTMLCanvasElement) {
    const { root, flashes, caption } = this;
    root.className = 'oriel-repaints';
    root.setAttribute('aria-hidden', 'true');
    root.style.cssText = 'position:absolute;left:0;top:0;margin:0;overflow:hidden;pointer-events:none';
    flashes.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;fill-opacity:.2;stroke-width:2px';
    flashes.setAttribute('preserveAspectRatio', 'none');
    caption.style.cssText =
      'position:absolute;left:0;bottom:0;padding:2px 6px;font:12px/1.4 monospace;color:#fff;background:#000c;opacity:0';
    this.softAreas.style.fill = '#fa0';
    root.append(flashes, caption);
  }

  flash({ areas, whole, wholeBecause, reason, causes, soft }: DrawRecord, { width, height }: Size): void {
    if (!this.canvas.isConnected) return;
    const { flashes, caption } = this;
    this.coverCanvas();
    flashes.setAttribute('viewBox', `0 0 ${width} ${height}`);

    this.softAreas.remove();
    const outline = outlineOf(areas);
    // The same area on every frame would otherwise pile up until it hid the picture.
    for (const old of flashes.querySelectorAll('path')) if (old.getAttribute('d') === outline) old.remove();
    if (flashes.childElementCount >= MAX_FLASHES) flashes.firstChild!.remove();
    const path = flashes.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', outline);
    path.style.fill = path.style.stroke = whole ? '#f43' : '#3e6';
    path.animate({ opacity: [1, 0] }, { duration: FLASH_MS, fill: 'forwards' }).onfinish = () => path.remove();

    this.softAreas.setAttribute('d', outlineOf(soft));
    if (soft.length > 0) flashes.append(this.softAreas);

    const why = wholeBecause && wholeBecause !== reason ? `, as ${wholeBecause}` : '';
    const extent = whole ? `whole${why}` : `${areas.length} ${areas.length === 1 ? 'area' : 'areas'}`;
    caption.textContent = `${reason} (${extent}${soft.length > 0 ? ', still soft' : ''})${causes.length > 0 ? `: ${causes.join('; ')}` : ''}`;
    for (const animation of caption.getAnimations()) animation.cancel();
    caption.animate({ opacity: [1, 1, 1, 0] }, CAPTION_MS);
  }

  destroy(): void {
    this.root.remove();
  }

  /** Moves by the measured distance, which is right whichever ancestor is positioned, scrolled or scaled. */
  private coverCanvas(): void {
    const { canvas, root } = this;
    const { style } = root;
    if (canvas.nextSibling !== root) canvas.after(root);
    style.zIndex = getComputedStyle(canvas).zIndex;
    style.width = `${canvas.clientWidth}px`;
    style.height = `${canvas.clientHeight}px`;
    const wanted = canvas.getBoundingClientRect();
    const actual = root.getBoundingClientRect();
    const zoom = actual.width / canvas.clientWidth || 1;
    style.left = `${parseFloat(style.left) + (wanted.left - actual.left) / zoom + canvas.clientLeft}px`;
    style.top = `${parseFloat(style.top) + (wanted.top - actual.top) / zoom + canvas.clientTop}px`;
  }
}
