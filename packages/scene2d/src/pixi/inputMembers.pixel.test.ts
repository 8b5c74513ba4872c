import { Container, DOMContainer, EventBoundary, FederatedEvent } from 'pixi.js';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../../../tests/support/engine';

// Each private member of Pixi that input uses. After an upgrade, a failure here names what has changed.

const engine = await createEngine();
afterAll(() => engine.destroy());
const { events, accessibility, renderPipes } = engine.renderer;
const mentions = (method, name) => String(method).includes(name);

const facts = {
  'EventSystem.onWheel is the wheel listener, in the capture phase': () =>
    /"wheel", this\.onWheel, \{\s*passive: true,\s*capture: true/.test(String(events._addEvents)),
  'EventSystem has a bound listener for each kind of pointer event': () =>
    ['_onPointerDown', '_onPointerMove', '_onPointerUp', '_onPointerOverOut'].every(
      (name) => Object.hasOwn(events, name) && mentions(events._addEvents, `this.${name}`),
    ),
  'EventBoundary._notifyListeners calls the listeners of the current target': () => {
    let isHeard = false;
    const currentTarget = new Container().once('x', () => (isHeard = true));
    new EventBoundary()._notifyListeners(Object.assign(new FederatedEvent(null), { currentTarget }), 'x');
    return isHeard && currentTarget.listenerCount('x') === 0;
  },
  'DOMPipe._attachedDomElements is filled by addRenderable': () => {
    const node = new DOMContainer();
    renderPipes.dom.addRenderable(node);
    return renderPipes.dom._attachedDomElements.pop() === node;
  },
  'AccessibilitySystem._activate is the only way to turn it on': () =>
    ['_onKeyDown', '_createTouchHook', 'setAccessibilityEnabled'].every((name) =>
      mentions(accessibility[name], 'this._activate()'),
    ),
  'AccessibilitySystem._renderer is null once it is destroyed': () =>
    accessibility._renderer === engine.renderer && mentions(accessibility.destroy, 'this._renderer = null'),
};

test.each(Object.keys(facts))("Pixi's %s", (fact) => expect(facts[fact]()).toBe(true));
