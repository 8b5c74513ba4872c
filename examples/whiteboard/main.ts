// A small flow-chart editor. `model` has the document, `tools` the ways to edit it, and `panels` what surrounds it.
import { showViewport, Viewport } from 'oriel/scene2d';
import { find, setText } from '../shared/dom';
import { createEngine } from '../shared/page';
import { Editor } from './Editor';
import { createSample } from './model/sample';
import { addGrid } from './panels/grid';
import { createLayerList } from './panels/layerList';
import { createMinimap } from './panels/minimap';
import { createToolbar } from './panels/toolbar';
import { PANEL } from './theme';
import { showSelection } from './tools/handles';
import { listenToKeys } from './tools/keys';
import { listenToPointer } from './tools/pointer';

const [USUAL_CARDS, MAX_CARDS] = [600, 50_000];
const MARGIN = 12;

const engine = await createEngine({ antialias: true, clearColor: PANEL });
const wanted = Number(new URLSearchParams(location.search).get('cards'));
const editor = new Editor(engine, createSample(Math.min(wanted > 0 ? wanted : USUAL_CARDS, MAX_CARDS)));
const { view, camera, selection } = editor;
const [toolbar, minimap, list] = [createToolbar(editor), createMinimap(editor), createLayerList(editor)];
const root = new Viewport();
root.world.addChild(view, toolbar, minimap, list);
addGrid(editor);
showSelection(editor);
listenToPointer(editor);
listenToKeys(editor, root);
showViewport(engine, root);

function layOut(): void {
  const { width, height } = engine.window.size;
  // A phone has room only for the list's thumbnails.
  list.resize(width < 600 ? 72 : 220, height);
  view.resize(Math.max(width - list.width, 1), height);
  list.x = view.width;
  toolbar.position.set(Math.max(Math.round((view.width - toolbar.width) / 2), 0), MARGIN);
  minimap.position.set(MARGIN, height - minimap.height - MARGIN);
}
engine.on('resize', layOut);
layOut();
// The first card starts near the corner, below the toolbar.
camera.position.set(view.width / 2 - 40, view.height / 2 - 90);

camera.on('change', () => setText(find('#zoom'), `${Math.round(camera.zoom * 100)}%`));
selection.on('change', () => setText(find('#selected'), selection.items.length));
editor.on('status', (text) => setText(find('#status'), text));
engine.start();

// For the browser's console.
Object.assign(globalThis, { editor, panels: { list, minimap, toolbar } });
