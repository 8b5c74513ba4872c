import { Bounds, Matrix, ViewContainer, type Container, type Rectangle } from 'pixi.js';

/**
 * Returns the names of the nodes that touch an area, which is in the surface's units. The checking mode uses the names
 * in its reports.
 */
export type NodeNamer = (area: Rectangle) => string[];

/** Names a tree's nodes by their bounds as they are now, since the answer is only wanted some frames later. */
export function nameNodes(root: Container, placement: Matrix): NodeNamer {
  const placed: [name: string, bounds: Bounds][] = [];
  const visit = (node: Container, transform: Matrix): void => {
    if (node instanceof ViewContainer) {
      const bounds = new Bounds();
      bounds.addBounds(node.bounds, transform);
      placed.push([node.label || node.constructor.name.replace(/^_/, ''), bounds]);
    }
    for (const child of node.children) {
      child.updateLocalTransform();
      if (child.visible) visit(child, new Matrix().appendFrom(child.localTransform, transform));
    }
  };
  visit(root, placement);
  return (area) => placed.filter(([, bounds]) => bounds.rectangle.intersects(area)).map(([name]) => name);
}
