import { prepareScene } from '../../artwork/drawScene.js';
import { HEIGHT, WIDTH } from '../../workloads/definitions.js';

export function createBoardView(host, scene) {
  const canvas = host.appendChild(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));
  const context = canvas.getContext('2d');
  const draw = prepareScene(context, scene);
  const state = { changes: new Map() };
  return {
    context,
    moveCamera: (x, y, zoom) => (state.camera = { x, y, zoom }),
    move: (item, x, y) => state.changes.set(item, { x, y }),
    render: () => draw(state),
  };
}
