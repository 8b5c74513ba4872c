import { FederatedEvent } from 'pixi.js';

/**
 * The event for a key going down or up. `key`, `code`, `repeat` and the modifiers mean what they do in a
 * `KeyboardEvent`. The browser's own event, if there is one, is `nativeEvent`.
 */
export class KeyEvent extends FederatedEvent<KeyboardEvent> {
  key = '';
  code = '';
  repeat = false;
  altKey = false;
  ctrlKey = false;
  metaKey = false;
  shiftKey = false;
}
