import { Camera2D, CameraControls, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { find, setText } from '../shared/dom';
import { createEngine } from '../shared/page';
import { createBoard } from './Card';
import { addGestures } from './gestures';
import { addHandles } from './handles';
import { createLayerList } from './layerList';
import { createMinimap } from './minimap';
import { Selection } from './Selection';
import { addTextEditor } from './textEditor';

const engine = await createEngine({ antialias: true, clearColor: '#1e2128' });
const wanted = Number(new URLSearchParams(location.search).get('cards'));
const board = createBoard(Math.min(wanted > 0 ? wanted : 5000, 50_000));
const selection = new Selection();

const camera = new Camera2D({ position: { x: 360, y: 230 } });
const viewport = new Viewport({ world: board, camera });
new CameraControls(viewport, { drag: ['middle'], wheel: 'pan', minZoom: 0.02, maxZoom: 8 });
const edit = addTextEditor(engine, viewport, () => selection.emit('change'));
addGestures(viewport, board, selection, edit);
addHandles(viewport, selection);

const view = new ViewportContainer({ engine, viewport, width: 1, height: 1, label: 'board', clearColor: '#eceef2' });
const minimap = createMinimap(engine, board, camera);
const list = createLayerList(engine, board.children, selection, camera);
const root = new Viewport();
root.world.addChild(view, minimap, list);
showViewport(engine, root);

function layOut(): void {
  const { width, height } = engine.window.size;
  list.resize(Math.min(220, Math.round(width * 0.35)), height);
  view.resize(width - list.width, height);
  list.x = view.width;
  minimap.position.set(12, height - minimap.height - 12);
}
engine.on('resize', layOut);
layOut();

camera.on('change', () => setText(find('#zoom'), `${Math.round(camera.zoom * 100)}%`));
selection.on('change', () => setText(find('#selected'), selection.cards.length));
engine.start();

// For the browser's console.
Object.assign(globalThis, { board, camera, list, selection, view });
