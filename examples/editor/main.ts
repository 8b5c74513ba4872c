import { IndexedDbStore, PreviewService } from 'oriel/editor-preview';
import { find } from '../shared/dom';
import { createEngine } from '../shared/page';
import { Workspace } from './canvas/Workspace';
import { Project } from './model/Project';
import { loadSamples } from './model/samples';
import { Session } from './model/Session';
import { showCost } from './panels/cost';
import { acceptFiles } from './panels/drops';
import { showFileDock } from './panels/fileDock';
import { showInspector } from './panels/inspector';
import { showOutline } from './panels/outline';
import { showToolbar } from './panels/toolbar';
import { attempt, complain, explain, listOf, say, showStatus } from './ui/status';

const FIRST_SCENE = 'village.scene.json';

showStatus();
const engine = await createEngine({ antialias: true });
engine.on('error', (error) => {
  say(`A part of the picture couldn't be drawn. The browser's console has the details.`, true);
  console.error(error);
});

const project = new Project(await loadSamples());
project.on('error', complain).on('elsewhere', (names) => say(`Another tab has changed ${listOf(names)}.`));
await attempt(() => project.loadSaved());

const address = new URL(location.href);
const first = project.scene(address.searchParams.get('scene') ?? '') ?? project.scene(FIRST_SCENE)!;
const session = new Session(engine, project, first);
const workspace = new Workspace(engine, session);
const previews = new PreviewService(engine, { read: project.read, store: new IndexedDbStore() });

showToolbar(session, workspace);
showOutline(session);
showInspector(session);
showFileDock(session, previews);
showCost(engine);
acceptFiles(session, workspace);

session.on('build', () => {
  const { problem, file } = session;
  Object.assign(find('#scene-problem'), { hidden: !problem, textContent: problem ? explain(problem) : '' });
  if (address.searchParams.get('scene') === file.name) return;
  address.searchParams.set('scene', file.name);
  history.replaceState(null, '', address);
});
addEventListener('beforeunload', (event) => {
  if (session.hasDraft || [...project.files.values()].some(({ isEdited }) => isEdited)) event.preventDefault();
});
engine.start();
