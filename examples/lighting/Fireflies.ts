import { LitSprite, Material, PointLight } from 'oriel/lighting';
import { Container } from 'pixi.js';
import { clamp, hash, noise, sculpt } from './sculpt';

const COLORS = ['#b0ff20', '#20ff70', '#ffc020', '#20d0ff', '#b0ff20', '#c050ff'];
const { texture } = sculpt(8, 2, (x, y) => ({
  height: 0,
  color: [1, 1, 1],
  alpha: clamp(1.3 - Math.hypot(x, y) / 2.5),
}));
const material = new Material({ unlit: true });

/** Any number of small lights, each with a speck to be seen by. */
export class Fireflies extends Container<PointLight> {
  private seconds = 0;

  set count(count: number) {
    while (this.children.length > count) this.children.at(-1)!.destroy({ children: true });
    for (let at = this.children.length; at < count; at++) {
      const color = COLORS[at % COLORS.length];
      const light = new PointLight({ color, height: 22, energy: 0.9, shadows: false });
      light.addChild(new LitSprite({ texture, material, anchor: 0.5, scale: 0.7 }));
      this.addChild(light);
    }
    // More of them are smaller, or night would turn to day.
    const radius = Math.min(40, 280 / count ** 0.4);
    this.children.forEach((light, at) => (light.radius = radius * (0.7 + hash(at, 5) * 0.6)));
    this.fly(0);
  }

  fly(deltaMs: number): void {
    this.seconds += deltaMs / 1000;
    this.children.forEach((light, at) => {
      const place = (axis: number): number =>
        (hash(at, axis) - 0.5) * 1000 + (noise(this.seconds / 2, at * 2 + axis) - 0.5) * 120;
      light.position.set(place(0), place(1) * 0.85);
    });
  }
}
