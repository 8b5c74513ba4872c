import { childrenIn, type ViewportContainer } from 'oriel/scene2d';
import { Rectangle } from 'pixi.js';
import type { Session } from '../model/Session';
import type { Gesture } from './Gestures';
import { ACCENT, addSketch } from './sketch';

/** Gives gestures that select the root's children inside a rectangle, which `view` shows meanwhile. */
export function addMarquee(session: Session, view: ViewportContainer): (isAdding: boolean) => Gesture {
  let area: Rectangle | null = null;
  const redraw = addSketch(view, {
    label: 'marquee',
    order: 1,
    measure(toView) {
      if (!area) return null;
      const { x, y } = toView.apply(area);
      return [x, y, area.width * toView.a, area.height * toView.d].map(Math.round);
    },
    draw: (graphics, [x, y, width, height]) =>
      graphics.rect(x, y, width, height).stroke({ color: ACCENT, width: 1, alignment: 1 }),
  });
  const show = (next: Rectangle | null): void => {
    area = next;
    redraw();
  };

  return (isAdding) => {
    const before = session.selection;
    const kept = isAdding ? before.filter((path) => path.length === 1) : [];
    return {
      move(from, to) {
        const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        show(new Rectangle(Math.min(from.x, to.x), Math.min(from.y, to.y), width, height));
        const { scene } = session;
        if (!scene) return;
        const inside = childrenIn(scene.root, area!, { contained: true });
        const paths = inside.map((child) => scene.pathOf(child)).filter((path) => path?.length === 1);
        session.select([...new Set([...kept, ...paths].map((path) => path![0]))].map((index) => [index]));
      },
      finish: () => show(null),
      cancel() {
        show(null);
        session.select(before.filter((path) => session.nodeAt(path)));
      },
    };
  };
}
