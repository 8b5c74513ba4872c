// Konva by its performance tips: listening and perfect drawing off, chunks out of view hidden, only changed layers drawn.
// Variants:  layers  a stage and a layer for each panel, nothing cached
//            cached  one layer; each panel or chunk is a cached group, which the program caches anew when dirty
//            redraw  the program finds the shapes in each damaged area and draws just those, in any drawing order
import Konva from 'konva/lib/Core';
import { Circle } from 'konva/lib/shapes/Circle';
import { Rect } from 'konva/lib/shapes/Rect';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { chunkFor, chunksOf, overlaps } from './chunks.js';
import { contextOf, createLayer, loadSpriteMaker } from './konvaNodes.js';
import { createRedrawView } from './konvaRedraw.js';

export async function createSpriteView(host, scene, variant) {
  if (variant === 'redraw') return createRedrawView(host, scene);

  const { panels, size } = scene;
  const hasPanels = panels.length > 1;
  const caches = variant === 'cached';
  const createSprite = await loadSpriteMaker(scene);
  const view = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  const sharedLayer = caches && createLayer(host, { ...view, background: panels[0].background });
  const nodes = panels.map(() => []);
  const tileOf = panels.map(() => []);
  const dirtyLayers = new Set();

  function markDirty(tile) {
    tile.isStale = true;
    dirtyLayers.add(tile.layer);
  }

  function addNode(tile, panel, index, item) {
    tile.group.add((nodes[panel][index] = createSprite(item)));
    tileOf[panel][index] = tile;
    markDirty(tile);
  }

  const tiles = panels.flatMap((panel, panelIndex) => {
    const { x, y, width, height, background, items } = panel;
    const layer = sharedLayer || createLayer(host, panel);
    const areas = hasPanels ? [{ x: 0, y: 0, width, height, from: 0, to: items.length }] : chunksOf(panel, size);
    return areas.map((area) => {
      const tile = { ...area, layer, group: new Konva.Group(caches ? { x, y } : {}), isStale: true };
      if (caches && hasPanels) tile.group.add(new Rect({ width, height, fill: background }));
      for (let index = area.from; index < area.to; index++) addNode(tile, panelIndex, index, items[index]);
      layer.add(tile.group);
      return tile;
    });
  });

  return {
    move(panel, index, x, y) {
      nodes[panel][index].x(x).y(y);
      markDirty(tileOf[panel][index]);
    },
    add: (panel, index, item) => addNode(chunkFor(tiles, item), panel, index, item),
    remove(panel, index) {
      nodes[panel][index].destroy();
      markDirty(tileOf[panel][index]);
    },
    pan(x, y) {
      Object.assign(view, { x, y });
      dirtyLayers.add(tiles[0].layer.position({ x: -x, y: -y }));
    },
    render() {
      if (!dirtyLayers.size) return [];
      for (const tile of tiles) {
        const isInView = overlaps(tile, view);
        tile.group.visible(isInView);
        if (!caches || !isInView || !tile.isStale) continue;
        tile.group.cache({ x: tile.x, y: tile.y, width: tile.width, height: tile.height });
        tile.isStale = false;
      }
      const contexts = [...dirtyLayers].map((layer) => contextOf(layer.draw()));
      dirtyLayers.clear();
      return contexts;
    },
  };
}

export function createThumbnailer(host) {
  const layer = createLayer(host, { width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE });
  return (shapes) => {
    layer.destroyChildren();
    for (const { x, y, width, height, radius, fill } of shapes) {
      layer.add(
        radius
          ? new Circle({ x, y, radius, fill, perfectDrawEnabled: false })
          : new Rect({ x, y, width, height, fill, perfectDrawEnabled: false }),
      );
    }
    return contextOf(layer.draw()).getImageData(0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE).data;
  };
}
