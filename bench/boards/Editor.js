/** Passes edits on to a library's view, and remembers them. The board's model never changes. */
export class Editor {
  #camera;
  #changes = new Map();

  constructor(view) {
    this.view = view;
  }

  /** What a picture should show now: the camera, and the changed properties of each node. */
  get state() {
    return { camera: this.#camera, changes: new Map(this.#changes) };
  }

  moveCamera(x, y, zoom) {
    this.#camera = { x, y, zoom };
    this.view.moveCamera(x, y, zoom);
  }

  move(node, x, y) {
    this.#changes.set(node, { x, y });
    this.view.move(node, x, y);
  }

  setText(node, text) {
    this.#changes.set(node, { text });
    this.view.setText(node, text);
  }

  undoAll() {
    for (const node of this.#changes.keys()) {
      if (node.type === 'text') this.view.setText(node, node.text);
      else this.view.move(node, node.x, node.y);
    }
    this.#changes.clear();
  }
}
