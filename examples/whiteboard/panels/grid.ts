import { CanvasLayer } from 'oriel/scene2d';
import { CanvasSource, Rectangle, Texture, TilingSprite } from 'pixi.js';
import { element } from '../../shared/dom';
import type { Editor } from '../Editor';

/** In the board's units at 100%. It doubles or halves with the zoom, so that the dots never crowd. */
const SPACING = 20;
const TEXELS = 64;

function createDot(): Texture {
  const resource = element('canvas', { width: TEXELS, height: TEXELS });
  const context = Object.assign(resource.getContext('2d')!, { fillStyle: '#b9c0ce' });
  context.arc(TEXELS / 2, TEXELS / 2, TEXELS / 20, 0, 2 * Math.PI);
  context.fill();
  return new Texture({ source: new CanvasSource({ resource, autoGenerateMipmaps: true }) });
}

/** Dots behind the board. They lie in its space and reach well past the view, so a pan changes nothing in them. */
export function addGrid({ viewport, camera }: Editor): void {
  const dots = new TilingSprite({ texture: createDot(), label: 'grid', eventMode: 'none' });
  viewport.addLayer(new CanvasLayer({ order: -1, parallax: 1 })).world.addChild(dots);
  let covered = new Rectangle();

  camera.on('change', () => {
    const area = camera.getVisibleArea();
    const spacing = SPACING / 2 ** Math.floor(Math.log2(camera.zoom));
    if (dots.tileScale.x === spacing / TEXELS && covered.containsRect(area)) return;
    covered = area.pad(4 * area.width, 4 * area.height);
    // The dot is in the middle of its tile.
    const onGrid = (value: number): number => (Math.floor(value / spacing) - 0.5) * spacing;
    dots.position.set(onGrid(covered.x), onGrid(covered.y));
    dots.setSize(covered.width + 2 * spacing, covered.height + 2 * spacing);
    dots.tileScale.set(spacing / TEXELS);
  });
}
