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
  'AccessibilitySystem has bound listeners for keys and moves': () =>
    typeof accessibility._boundOnKeyDown === 'function' &&
    ['this._deactivateOnMouseMove', 'this._boundOnMouseMove'].every((name) => mentions(accessibility._activate, name)),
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
  'AccessibilitySystem._initAccessibilitySetup is called on activation': () =>
    mentions(accessibility._activate, 'this._initAccessibilitySetup()'),
  'AccessibilitySystem._dispatchEvent is called for a click and for the focus': () =>
    ['_onClick', '_onFocus', '_onFocusOut'].every((name) => mentions(accessibility[name], 'this._dispatchEvent(e, [')),
  'AccessibilitySystem._addChild fills _children, _accessibleDiv and _accessibleActive': () => {
    const node = new Container();
    accessibility.setAccessibilityEnabled(true);
    accessibility._addChild(node);
    return accessibility._children[0] === node && node._accessibleActive && node._accessibleDiv.container === node;
  },
};

test.each(Object.keys(facts))("Pixi's %s", (fact) => expect(facts[fact]()).toBe(true));
