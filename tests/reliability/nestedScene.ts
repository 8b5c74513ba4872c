import { Graphics, GraphicsContext, Sprite } from 'pixi.js';
import { expect } from 'vitest';
import { BLACK, box, patternTexture, readPixel, RED } from '../support/pixels';
import { panelOf, show, worldOf } from './rig';

/** A blue node in a container in a container, beside a witness that must go on being drawn. */
export function createScene(engine) {
  const texture = patternTexture();
  const context = new GraphicsContext().rect(0, 0, 16, 16).fill('blue');
  const node = new Graphics(context);
  const world = worldOf(new Sprite(texture), node);
  const inner = panelOf(engine, world, { label: 'inner' });
  const outer = panelOf(engine, worldOf(inner), { label: 'outer' });
  const witness = box('red', 32);
  const stage = show(engine, outer, witness);
  const expectWitness = async () => {
    witness.y = 32;
    engine.frame();
    engine.frame();
    expect([await readPixel(engine.window, 36, 4), await readPixel(engine.window, 36, 36)]).toEqual([BLACK, RED]);
  };
  return { texture, context, node, world, inner, outer, stage, expectWitness };
}
