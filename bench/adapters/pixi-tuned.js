// PixiJS tuned by hand. The program splits the scene into tiles (panels, or chunks of a big scene), tracks which
// are dirty, culls them, and renders nothing in a clean frame. A panel is always kept in a RenderTexture.
// Variants:  groups     a render group for each tile
//            cached     chunks too are kept in RenderTextures
//            patch      as cached, and only the dirty tiles are copied to a preserved canvas
//            particles  as groups, with ParticleContainers in place of sprites
import { Container, Graphics, Particle, ParticleContainer, RenderTexture, Sprite, Texture } from 'pixi.js';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { chunkFor, chunksOf, overlaps } from './chunks.js';
import { createRenderer } from './pixi-plain.js';
import { atlasTextures, drawShapes } from './pixiScenes.js';

/** With more dirty tiles than this, one pass over the canvas is cheaper than a pass for each. */
const MOST_PATCHES = 4;

export async function createSpriteView(host, scene, variant) {
  const { panels, size } = scene;
  const hasPanels = panels.length > 1;
  const patches = variant === 'patch';
  const usesParticles = variant === 'particles';
  const caches = hasPanels || patches || variant === 'cached';
  const { background } = panels[0];
  const renderer = await createRenderer(host, { background, preserveDrawingBuffer: patches });
  const textures = atlasTextures(scene);

  const stage = new Container();
  const backdrop = stage.addChild(new Sprite({ texture: Texture.WHITE, tint: background, visible: false }));
  const world = stage.addChild(new Container({ isRenderGroup: true }));
  const clip = new Graphics().rect(0, 0, 1, 1).fill();
  const view = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  const nodes = panels.map(() => []);
  const tileOf = panels.map(() => []);
  const dirty = new Set();
  let viewChanged = true;

  function markDirty(tile) {
    if (tile.isStale) return;
    tile.isStale = true;
    dirty.add(tile);
  }

  function addNode(tile, panel, index, { x, y, kind }) {
    const { holder } = tile;
    const texture = textures[kind];
    const node = usesParticles ? holder.addParticle(new Particle(texture)) : holder.addChild(new Sprite(texture));
    node.x = x;
    node.y = y;
    nodes[panel][index] = node;
    tileOf[panel][index] = tile;
    markDirty(tile);
  }

  function createTile(area, panel) {
    const root = new Container({ isRenderGroup: true });
    const holder = root.addChild(usesParticles ? new ParticleContainer({ texture: textures[0] }) : new Container());
    if (caches && !hasPanels) holder.position.set(-area.x, -area.y);
    const shown = world.addChild(caches ? new Sprite({ x: area.x, y: area.y }) : root);
    const tile = { ...area, root, holder, shown, target: undefined, isStale: false };
    for (let index = area.from; index < area.to; index++) addNode(tile, panel, index, panels[panel].items[index]);
    return tile;
  }

  const tiles = hasPanels
    ? panels.map((panel, index) => createTile({ ...panel, from: 0, to: panel.items.length }, index))
    : chunksOf(panels[0], size).map((chunk) => createTile(chunk, 0));

  function showTilesIn(area) {
    for (const tile of tiles) {
      tile.shown.visible = overlaps(tile, area);
      if (!tile.shown.visible) continue;
      if (caches && tile.isStale) {
        tile.shown.texture = tile.target ??= RenderTexture.create({ width: tile.width, height: tile.height });
        renderer.render({ container: tile.root, target: tile.target, clearColor: tile.background ?? [0, 0, 0, 0] });
      }
      tile.isStale = false;
    }
  }

  /** Chunks overlap and are translucent, so a patch repaints the background and the neighbours under a mask. */
  function clipTo(area) {
    backdrop.visible = Boolean(area);
    world.mask = area ? stage.addChild(clip) : null;
    if (!area) return clip.removeFromParent();
    for (const node of [backdrop, clip]) {
      node.position.set(area.x, area.y);
      node.setSize(area.width, area.height);
    }
  }

  function draw(patch) {
    showTilesIn(patch ?? view);
    if (patches && !hasPanels) clipTo(patch);
    renderer.render({ container: stage, clear: !patch });
  }

  return {
    move(panel, index, x, y) {
      const node = nodes[panel][index];
      if (usesParticles) {
        node.x = x;
        node.y = y;
      } else node.position.set(x, y);
      markDirty(tileOf[panel][index]);
    },
    add: (panel, index, item) => addNode(chunkFor(tiles, item), panel, index, item),
    remove(panel, index) {
      const tile = tileOf[panel][index];
      if (usesParticles) tile.holder.removeParticle(nodes[panel][index]);
      else nodes[panel][index].destroy();
      markDirty(tile);
    },
    pan(x, y) {
      world.position.set(-(view.x = x), -(view.y = y));
      viewChanged = true;
    },
    render() {
      if (!viewChanged && !dirty.size) return [];
      if (patches && !viewChanged && dirty.size <= MOST_PATCHES) for (const tile of dirty) draw(tile);
      else draw();
      viewChanged = false;
      dirty.clear();
      return [renderer.gl];
    },
  };
}

/** One Graphics and one RenderTexture, both reused. */
export async function createThumbnailer(host) {
  const renderer = await createRenderer(host);
  const container = new Container();
  const graphics = container.addChild(new Graphics());
  const target = RenderTexture.create({ width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE, antialias: true });
  return (shapes) => {
    drawShapes(graphics.clear(), shapes);
    renderer.render({ container, target });
    return renderer.extract.pixels(target).pixels;
  };
}
