import { keysOf, visitNodes } from '../format/nodePaths';
import type { SceneDocument } from '../format/schema';
import { formatCount, SCENE_LIMITS } from '../limits';
import { SceneError } from '../SceneError';
import { resolveScenePath } from './files';

const MEASURES = ['nodes', 'depth', 'viewports'] as const;
type Totals = Record<(typeof MEASURES)[number], number>;

/** Refuses a loop of instances, and totals past the limits. Each file is gone over once, however often it is used. */
export function checkInstancing(file: string, documents: ReadonlyMap<string, SceneDocument>): void {
  const known = new Map<string, Totals>();

  const measure = (chain: readonly string[], levelsAbove: number): Totals => {
    const current = chain.at(-1)!;
    const totals = { nodes: 0, depth: 0, viewports: 0 };
    visitNodes(documents.get(current)!.root, (node, path) => {
      const level = path.length + 1;
      // Stops a long chain of files before it fills the stack.
      if (levelsAbove + level > SCENE_LIMITS.depth) throw excess(file, 'depth');
      totals.nodes++;
      totals.depth = Math.max(totals.depth, level);
      if (node.type === 'viewport') totals.viewports++;
      if (node.type !== 'instance') return;
      const inner = resolveScenePath(current, node.scene);
      if (chain.includes(inner)) {
        const loop = [...chain.slice(chain.indexOf(inner)), inner].join(' → ');
        const reason = `the scenes instance each other in a loop: ${loop}. Remove one of these instances.`;
        throw new SceneError(current, keysOf(path, 'scene'), reason);
      }
      const added = known.get(inner) ?? measure([...chain, inner], levelsAbove + level);
      totals.nodes += added.nodes;
      totals.viewports += added.viewports;
      totals.depth = Math.max(totals.depth, level + added.depth);
    });
    for (const name of MEASURES) if (totals[name] > SCENE_LIMITS[name]) throw excess(file, name);
    known.set(current, totals);
    return totals;
  };

  measure([file], 0);
}

function excess(file: string, measure: keyof Totals): SceneError {
  const amount = `${formatCount(SCENE_LIMITS[measure])} ${measure === 'depth' ? 'levels of nodes' : measure}`;
  return new SceneError(file, ['root'], `with its instances, it has over ${amount}, which is the limit. Use fewer.`);
}
