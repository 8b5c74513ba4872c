import { IndexedDbStore, PreviewService } from 'oriel/editor-preview';
import { createEngine } from '../shared/page';
import { Workspace } from './canvas/Workspace';
import { attempt, find, messageOf, say } from './dom';
import { Project } from './model/Project';
import { Session } from './model/Session';
import { acceptFiles } from './panels/fileActions';
import { showFileDock } from './panels/fileDock';
import { showInspector } from './panels/inspector';
import { showOutline } from './panels/outline';
import { showTargetTable } from './panels/targetTable';
import { showToolbar } from './panels/toolbar';

const FIRST_SCENE = 'village.scene.json';

say('Edit a part, such as the pine, and watch the thumbnails of the scenes that instance it.');

const address = new URL(location.href);
const engine = await createEngine({ antialias: true });
engine.on('error', (error) => {
  say(error.message, true);
  console.error(error);
});

const project = new Project();
await attempt(() => project.loadSaved());
const first = project.scenes.get(address.searchParams.get('scene') ?? '') ?? project.scenes.get(FIRST_SCENE)!;
const session = new Session(engine, project, first);
const workspace = new Workspace(engine, session);
const previews = new PreviewService(engine, { read: project.read, store: new IndexedDbStore() });

showToolbar(session, workspace, previews);
showOutline(session);
showInspector(session);
showFileDock(session, previews);
showTargetTable(engine);
acceptFiles(session, workspace);

session.on('build', () => {
  const { problem, file } = session;
  Object.assign(find('#scene-problem'), { hidden: !problem, textContent: problem ? messageOf(problem) : '' });
  if (address.searchParams.get('scene') === file.name) return;
  address.searchParams.set('scene', file.name);
  history.replaceState(null, '', address);
});
addEventListener('beforeunload', (event) => {
  if ([...project.scenes.values()].some(({ isEdited }) => isEdited)) event.preventDefault();
});
engine.start();
