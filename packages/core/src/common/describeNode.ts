import type { Container } from 'pixi.js';

/** How an error refers to a node: by its class, and by its label if it has one of its own. */
export function describeNode(node: Container): string {
  const kind = node.constructor.name.replace(/^_/, '');
  return node.label && node.label !== kind ? `${kind} "${node.label}"` : kind;
}
