import { RenderLayer, type Container } from 'pixi.js';

/** A node that is attached to a render layer is drawn there, and not within its parent. */
const drawParentOf = (node: Container): Container | null => (node.parentRenderLayer as Container | null) ?? node.parent;

/** The subtrees that draw a selection, each once and from back to front. Separate trees go in the order given. */
export function inDrawingOrder(selection: readonly Container[]): Container[] {
  const wanted = new Set(selection);
  const addLayerMembers = (node: Container): void => {
    for (const child of node.children) {
      if (!child.visible) continue;
      if (child.parentRenderLayer) wanted.add(child);
      addLayerMembers(child);
    }
  };
  selection.filter(({ visible }) => visible).forEach(addLayerMembers);

  const onTheWay = new Set<Container>();
  const tops = new Set<Container>();
  for (let node of wanted) {
    for (let above = drawParentOf(node); above; above = drawParentOf(above)) {
      onTheWay.add(node);
      node = above;
    }
    tops.add(node);
  }

  const collect = (node: Container): Container[] => {
    if (wanted.has(node)) return [node];
    const all = node instanceof RenderLayer ? node.renderLayerChildren : node.children;
    const members = all.filter((member) => onTheWay.has(member) && drawParentOf(member) === node);
    if (node.sortableChildren) members.sort(node instanceof RenderLayer ? node.sortFunction : byDepth);
    return members.flatMap(collect);
  };
  return [...tops].flatMap(collect);
}

const byDepth = (a: Container, b: Container): number => a.zIndex - b.zIndex;
