// leafer-ui with its partial layout and partial rendering on, and hit testing off. The program tracks nothing.
// Variants:  flat     one Leafer; panels are clipping boxes, and a big scene is one flat group
//            grouped  a big scene has a group for each chunk, so that Leafer can skip whole chunks
//            eager    as grouped, rendered after each edit, since Leafer merges a frame's damage into one box
//            split    a Leafer, and so a canvas, for each panel
import { Box, Ellipse, Group, Image, Leafer, Rect } from 'leafer-ui';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { chunksOf } from './chunks.js';

const SETTINGS = { pixelRatio: 1, hittable: false, usePartRender: true, usePartLayout: true };

export function createLeafer(host, { x = 0, y = 0, width, height, background }) {
  const view = host.appendChild(document.createElement('div'));
  view.style.cssText = `position: absolute; left: ${x}px; top: ${y}px`;
  return new Leafer({ view, width, height, fill: background, ...SETTINGS });
}

export async function createSpriteView(host, { panels, images, size }, variant) {
  const urls = images.map((image) => image.toDataURL());
  const createSprite = ({ x, y, kind }) => new Image({ x, y, width: size, height: size, url: urls[kind] });
  const isEager = variant === 'eager';
  const isSplit = variant === 'split';
  const canvases = isSplit ? panels : [{ width: WIDTH, height: HEIGHT, background: panels[0].background }];
  const leafers = canvases.map((area) => createLeafer(host, area));
  const nodes = panels.map(({ items }) => items.map(createSprite));
  const groupOfCell = new Map();

  const worlds = panels.map((panel, index) => {
    const { x, y, width, height, background: fill } = panel;
    const clips = panels.length > 1 && !isSplit;
    const world = clips ? new Box({ x, y, width, height, fill, overflow: 'hide' }) : new Group();
    if (variant === 'grouped' || isEager) {
      for (const { cell, from, to } of chunksOf(panel, size)) {
        groupOfCell.set(cell, new Group({ children: nodes[index].slice(from, to) }));
        world.add(groupOfCell.get(cell));
      }
    } else for (const node of nodes[index]) world.add(node);
    leafers[isSplit ? index : 0].add(world);
    return world;
  });
  // Leafer draws its first frames on its own, as the images load.
  await Promise.all(leafers.map((leafer) => new Promise((resolve) => leafer.waitViewCompleted(resolve))));

  const drawn = new Set();
  // The test and the call that Leafer's own animation frame makes, here inside the timed span.
  function renderChanged() {
    for (const { renderer, canvas } of leafers) {
      if (!renderer.changed) continue;
      renderer.render();
      drawn.add(canvas.context);
    }
  }

  return {
    move(panel, index, x, y) {
      const node = nodes[panel][index];
      node.x = x;
      node.y = y;
      if (isEager) renderChanged();
    },
    add(panel, index, item) {
      nodes[panel][index] = createSprite(item);
      (groupOfCell.get(item.cell) ?? worlds[panel]).add(nodes[panel][index]);
      if (isEager) renderChanged();
    },
    remove(panel, index) {
      nodes[panel][index].destroy();
      if (isEager) renderChanged();
    },
    pan(x, y) {
      worlds[0].x = -x;
      worlds[0].y = -y;
    },
    render() {
      renderChanged();
      const contexts = [...drawn];
      drawn.clear();
      return contexts;
    },
  };
}

export function createThumbnailer(host) {
  const leafer = createLeafer(host, { width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE });
  leafer.start();
  const createShape = ({ x, y, width, height, radius, fill }) =>
    radius
      ? new Ellipse({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, fill })
      : new Rect({ x, y, width, height, fill });
  return (shapes) => {
    leafer.clear();
    leafer.add(new Group({ children: shapes.map(createShape) }));
    leafer.renderer.render();
    return leafer.canvas.context.getImageData(0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE).data;
  };
}
