import { cdp } from 'vitest/browser';

// Input that the browser itself delivers, as it would a person's. Points are client coordinates of the test's frame.

function toBrowser({ x, y }) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  return { x: frame.left + x * scale, y: frame.top + y * scale };
}

let position = { x: 0, y: 0 };
let buttons = 0;

const sendMouse = (type, more = {}) =>
  cdp().send('Input.dispatchMouseEvent', {
    type,
    ...toBrowser(position),
    buttons,
    button: buttons ? 'left' : 'none',
    ...more,
  });

export const mouse = {
  move(x, y) {
    position = { x, y };
    return sendMouse('mouseMoved');
  },
  async down(x, y) {
    await mouse.move(x, y);
    buttons = 1;
    await sendMouse('mousePressed', { clickCount: 1 });
  },
  up() {
    buttons = 0;
    return sendMouse('mouseReleased', { button: 'left', clickCount: 1 });
  },
  async click(x, y) {
    await mouse.down(x, y);
    await mouse.up();
  },
  async wheel(x, y, deltaY) {
    await mouse.move(x, y);
    const heard = new Promise((resolve) => addEventListener('wheel', resolve, { once: true }));
    await sendMouse('mouseWheel', { deltaX: 0, deltaY });
    return heard;
  },
};

/** `fingers` are `[id, x, y]`: for an end those that lift, else all that are down. */
export async function touch(phase: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers) {
  const touchPoints = fingers.map(([id, x, y]) => ({ id, ...toBrowser({ x, y }) }));
  await cdp().send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
  // The browser holds a move back until its next frame.
  await new Promise(requestAnimationFrame);
}
