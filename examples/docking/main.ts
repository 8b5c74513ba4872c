import { createDockview, themeDark, type IContentRenderer, type IHeaderActionsRenderer } from 'dockview';
import { Engine } from 'oriel/core';
import { Camera2D, CameraControls, inputOf, showViewport, Viewport } from 'oriel/scene2d';
import { element, find } from '../shared/dom';
import { preference, showHeader } from '../shared/page';
import { createTargetTable } from '../shared/targetTable';
import { createBoard, moveCard } from './board';
import popoutUrl from './popout.html?url';

const STEPS: Record<string, number[]> = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };

const showRunning = showHeader();
// Its own canvas stays out of the page.
const engine = await Engine.create({ preference, width: 1, height: 1, clearColor: '#15171c', antialias: true });
showRunning(engine);
Object.assign(globalThis, { engine });
find('aside').append(createTargetTable(engine));

const closeUp = new Camera2D({ zoom: 1.5 });
const { board, cards } = createBoard((card) => {
  current = card;
});
let current = cards[0];
closeUp.follow(current);
// A camera that followed a card while it is dragged in that very view would run away with it.
inputOf(engine).on('pointerdowncapture', ({ viewport }) => viewport.camera === closeUp && closeUp.follow(null));
const followAgain = (): void => closeUp.follow(current, { smoothing: 60 });
inputOf(engine).on('pointerup', followAgain).on('pointerupoutside', followAgain);
inputOf(engine).on('keydown', (event) => {
  const [dx, dy] = STEPS[event.key] ?? [];
  if (dx === undefined) return;
  event.preventDefault();
  moveCard(current, current.x + dx, current.y + dy);
});

/** By the name of their panels. */
const cameras: Record<string, Camera2D> = {};
// For the browser's console.
Object.assign(globalThis, { cameras, cards });

/** dockview moves, resizes, hides and pops out the element. The canvas needs to be told none of that. */
function createPanel({ id, name }: { id: string; name: string }): IContentRenderer {
  const camera = (cameras[id] = name === 'close-up' ? closeUp : new Camera2D());
  const viewport = new Viewport({ world: board, camera });
  if (camera !== closeUp) camera.fit(board, { padding: 12, follow: true });
  if (name === 'view') new CameraControls(viewport, { minZoom: 0.1, maxZoom: 8 });
  const canvas = element('canvas', { id, ariaLabel: id });
  const { destroy } = showViewport(engine, viewport, { canvas });
  return { element: element('div', { className: 'panel' }, canvas), init() {}, dispose: destroy };
}

function createPopOutButton(): IHeaderActionsRenderer {
  const button = element('button', { className: 'pop-out' }, 'Pop out');
  return {
    element: button,
    init({ containerApi, group }) {
      button.onclick = () => containerApi.addPopoutGroup(containerApi.getGroup(group.id)!.activePanel!, { popoutUrl });
      group.api.onDidLocationChange(({ location }) => (button.hidden = location.type === 'popout'));
    },
    dispose() {},
  };
}

const main = find('main');
const dock = createDockview(main, {
  theme: themeDark,
  createComponent: createPanel,
  createRightHeaderActionComponent: createPopOutButton,
});
dock.layout(main.clientWidth, main.clientHeight);
dock.addPanel({ id: 'Board', component: 'view' });
const isWide = main.clientWidth > main.clientHeight;
dock.addPanel({
  id: 'Close-up',
  component: 'close-up',
  position: { direction: isWide ? 'right' : 'below' },
  ...(isWide && { initialWidth: main.clientWidth / 3 }),
});
dock.addPanel({
  id: 'Overview',
  component: 'overview',
  position: { referencePanel: 'Close-up', direction: isWide ? 'below' : 'right' },
});

/** Left to itself, dockview would add it to the group that was last used, which may be in a pop-out. */
function addInPage(id: string, component: string): void {
  const referenceGroup = dock.groups.find(({ api }) => api.location.type === 'grid');
  dock.addPanel({ id, component, position: referenceGroup ? { referenceGroup } : { direction: 'right' } });
}

let views = 1;
find('#add').addEventListener('click', () => addInPage(`Board ${++views}`, 'view'));

const usualPanels = dock.panels.map(({ id, api }) => ({ id, component: api.component }));
const closedPanels = (): typeof usualPanels => usualPanels.filter(({ id }) => !dock.getPanel(id));
const reopen = find<HTMLButtonElement>('#reopen');
reopen.addEventListener('click', () => closedPanels().forEach(({ id, component }) => addInPage(id, component)));
dock.onDidLayoutChange(() => (reopen.disabled = closedPanels().length === 0));
engine.start();
