import { BufferImageSource, Rectangle, Texture } from 'pixi.js';
import { seededRandom } from '../../workloads/random.js';

export const SIZE = { width: 1280, height: 720 };
export const AMBIENT = [0.1, 0.1, 0.15];
export const SPRITE_SIZE = 24;

/** An opaque tile and its normals, side by side in one atlas. */
function createAtlas() {
  const resource = new Uint8Array(SPRITE_SIZE * SPRITE_SIZE * 8);
  for (let y = 0; y < SPRITE_SIZE; y++) {
    for (let x = 0; x < SPRITE_SIZE; x++) {
      const at = (y * SPRITE_SIZE * 2 + x) * 4;
      resource.set([150 + x * 4, 200, 240 - y * 4, 255], at);
      resource.set([70 + x * 5, 185 - y * 5, 230, 255], at + SPRITE_SIZE * 4);
    }
  }
  const options = { width: SPRITE_SIZE * 2, height: SPRITE_SIZE, format: 'rgba8unorm', scaleMode: 'nearest' };
  const source = new BufferImageSource({ resource, ...options, alphaMode: 'premultiplied-alpha' });
  return [0, SPRITE_SIZE].map((x) => new Texture({ source, frame: new Rectangle(x, 0, SPRITE_SIZE, SPRITE_SIZE) }));
}

/** Sprites and lights, both spread evenly over the view. */
export function createScene(spriteCount, lightCount) {
  const random = seededRandom(8);
  const place = () => ({ x: random(SIZE.width), y: random(SIZE.height) });
  const channel = () => (64 + random(192)) / 255;
  const [texture, normalMap] = createAtlas();
  return {
    texture,
    normalMap,
    sprites: Array.from({ length: spriteCount }, place),
    lights: Array.from({ length: lightCount }, () => ({
      ...place(),
      radius: 24 + random(17),
      height: 16,
      color: [channel(), channel(), channel()],
    })),
  };
}
