import { RATIOS } from '../support/pixels';
import { addNode, setProp } from './edits';
import { createRandom } from './random';

/** A filtered group with a few nodes in it, one of them masked, inside a plain group. */
const addFiltered = (random) => (scene) => {
  const add = (kind, parent) => {
    const before = new Set(parent.children);
    addNode(scene, random, kind, parent);
    return parent.children.find((child) => !before.has(child));
  };
  const filtered = add('group', add('group', random.pick(scene.model.worlds)));
  const filter = { kind: random.pick(['blur', 'matrix', 'alpha', 'displacement']), amount: 2, enabled: true };
  const [masked] = ['sprite', random.pick(['group', 'container', 'graphics'])].map((kind) => add(kind, filtered));
  return [setProp(scene, filtered, 'filter', random, filter), setProp(scene, masked, 'mask', random)].join(', ');
};

/** Random edits among so many filters that most frames use a kept result or outdate one. */
export function filterScript(seed) {
  const random = createRandom(seed);
  const edits = () => [random.int(0, 2 ** 30), random.int(0, 2 ** 30)];
  const frames = [Array(5).fill(addFiltered(random)), ...Array.from({ length: 20 }, edits)];
  return { nodes: edits(), frames, ratio: RATIOS[seed % RATIOS.length] };
}
