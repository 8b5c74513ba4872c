import { FederatedEvent } from 'pixi.js';

/** A key going down or up. The browser's own event, if there is one, is its `nativeEvent`. */
export class KeyEvent extends FederatedEvent<KeyboardEvent> {
  key = '';
  code = '';
  repeat = false;
  altKey = false;
  ctrlKey = false;
  metaKey = false;
  shiftKey = false;
}
