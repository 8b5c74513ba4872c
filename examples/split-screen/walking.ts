import type { ViewportContainer } from 'oriel/scene2d';
import { Matrix, type Container, type FederatedPointerEvent, type PointData } from 'pixi.js';
import { animation, confine } from '../shared/motion';
import { AREA } from './island';

/** In the world's units a millisecond. */
const SPEED = 0.35;

/**
 * Walks a player by four keys, or towards a pointer that is held in their view.
 * @param keys The codes for left, right, up and down, as the view shows those.
 */
export function enableWalking(player: Container, view: ViewportContainer, keys: string[]): void {
  const { engine, viewport } = view;
  const camera = viewport.camera!;
  const held = new Set<string>();
  /** In the view's units. */
  const pointers = new Map<number, PointData>();

  /** From the player to where they are going, in the world. */
  function heading(): PointData {
    // Two fingers are a pinch.
    if (pointers.size === 1) {
      const { x, y } = camera.toWorld([...pointers.values()][0], view.getSize());
      return { x: x - player.x, y: y - player.y };
    }
    const [left, right, up, down] = keys.map((code) => Number(held.has(code)) * AREA.width);
    return new Matrix().rotate(camera.rotation).apply({ x: right - left, y: down - up });
  }

  const setWalking = animation(engine, (deltaMs) => {
    const { x, y } = heading();
    const share = Math.min((deltaMs * SPEED) / Math.hypot(x, y), 1) || 0;
    player.position = confine({ x: player.x + x * share, y: player.y + y * share }, AREA);
  });
  const update = (): void => setWalking(held.size + pointers.size > 0);

  // Heard on the page, since the engine leaves the keys to whichever of the page's controls has the focus.
  addEventListener('keydown', (event) => {
    if (!keys.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.add(event.code);
    update();
  });
  addEventListener('keyup', ({ code }) => held.delete(code) && update());
  addEventListener('blur', () => {
    held.clear();
    update();
  });

  const aim = ({ pointerId, screen }: FederatedPointerEvent): void => {
    pointers.set(pointerId, screen.clone());
    update();
  };
  const letGo = ({ pointerId }: FederatedPointerEvent): unknown => pointers.delete(pointerId) && update();
  viewport.input.on('pointerdown', (event) => event.button === 0 && aim(event));
  viewport.input.on('globalpointermove', (event) => pointers.has(event.pointerId) && aim(event));
  viewport.input.on('pointerup', letGo).on('pointerupoutside', letGo);
}
