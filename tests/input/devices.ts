import { onTestFinished } from 'vitest';
import { cdp, server } from 'vitest/browser';

// Input that the browser itself delivers, as it would a person's. Points are client coordinates of the test's frame.

function toBrowser({ x, y }) {
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  return { x: frame.left + x * scale, y: frame.top + y * scale };
}

let position = { x: 0, y: 0 };
let buttons = 0;
const BUTTONS = { 0: 'none', 1: 'left', 2: 'right' };
const CTRL = 2;

const sendMouse = (type, more = {}) =>
  cdp().send('Input.dispatchMouseEvent', {
    type,
    ...toBrowser(position),
    buttons,
    button: BUTTONS[buttons],
    ...more,
  });

export const mouse = {
  move(x, y) {
    position = { x, y };
    return sendMouse('mouseMoved');
  },
  async down(x, y, button = 'left') {
    await mouse.move(x, y);
    const pressed = button === 'left' ? 1 : 2;
    await sendMouse('mousePressed', { button, buttons: pressed, clickCount: 1 });
    buttons = pressed;
  },
  up() {
    const button = BUTTONS[buttons || 1];
    buttons = 0;
    return sendMouse('mouseReleased', { button, clickCount: 1 });
  },
  /** Lets go of the button as a context menu does: the page is not told. */
  async upUnseen() {
    if (server.browser !== 'chromium') {
      await mouse.up();
      throw new Error(`It needs Chromium's DevTools, for mouse.upUnseen.`);
    }
    buttons = 0;
  },
  async click(x, y) {
    await mouse.down(x, y);
    await mouse.up();
  },
  async wheel(x, y, deltaY, { ctrlKey = false } = {}) {
    await mouse.move(x, y);
    const heard = new Promise((resolve) => addEventListener('wheel', resolve, { once: true }));
    await sendMouse('mouseWheel', { deltaX: 0, deltaY, modifiers: ctrlKey ? CTRL : 0 });
    return heard;
  },
};

export const RATIOS = [1, 1.25, 1.5, 2];

export async function emulateRatio(deviceScaleFactor: number) {
  await cdp().send('Emulation.setDeviceMetricsOverride', { width: 0, height: 0, mobile: false, deviceScaleFactor });
  while (devicePixelRatio !== deviceScaleFactor) await new Promise(requestAnimationFrame);
}

/** Gives the screen another pixel ratio until the test ends. */
export function setRatio(ratio: number) {
  const before = devicePixelRatio;
  onTestFinished(() => emulateRatio(before));
  return emulateRatio(ratio);
}

/** `fingers` are `[id, x, y]`: for an end those that lift, else all that are down. */
export async function touch(phase: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers) {
  const touchPoints = fingers.map(([id, x, y]) => ({ id, ...toBrowser({ x, y }) }));
  await cdp().send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
  // The browser holds a move back until its next frame.
  await new Promise(requestAnimationFrame);
}
