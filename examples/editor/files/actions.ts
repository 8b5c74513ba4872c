import type { Engine } from 'oriel/core';
import { buildScene, exportImage } from 'oriel/editor-preview';
import { download } from '../../shared/dom';
import type { Direction } from '../model/History';
import { baseName, freeName, titleOf } from '../model/names';
import type { ProjectFile } from '../model/ProjectFile';
import { SceneFile } from '../model/SceneFile';
import type { Session } from '../model/Session';
import { ask } from '../ui/ask';
import { explain, listOf, say } from '../ui/status';
import { pack } from './archive';
import { placeFiles } from './placeFiles';
import { readFiles } from './readFiles';

const EXPORT_SCALE = 2;
/** Many programs can't open a larger picture. */
const MAX_EXPORT_SIDE = 16_000;

const namesOf = (files: ProjectFile[]): string => listOf(files.map(({ name }) => name));

/** Takes files from disk into the project, and saves them, so that no saved scene comes to need one that isn't. Returns them. */
export async function openFiles(session: Session, files: File[]): Promise<ProjectFile[]> {
  const { project } = session;
  session.settle();
  const { arrivals, problems } = await readFiles(files);
  if (arrivals.length === 0) {
    if (problems.length > 0) say(problems.join(' '), true);
    return [];
  }

  let placing = placeFiles(arrivals, project, false);
  const clashes = [...placing.changes.keys()].filter((name) => project.files.has(name));
  if (clashes.length > 0) {
    const users = project.usersOf(clashes);
    const effect = users.length > 0 ? `Replace also changes ${namesOf(users)}.` : 'Replace changes no other scene.';
    const question = `The project already has ${listOf(clashes)}, with other content. ${effect}`;
    const choice = await ask(question, 'Keep both', 'Replace', 'Cancel');
    if (choice === 'Keep both') placing = placeFiles(arrivals, project, true);
    else if (choice !== 'Replace') {
      say('Nothing was opened.');
      return [];
    }
  }
  const changed = project.put(placing.changes);
  const scene = placing.names.map((name) => project.scene(name)).find(Boolean);
  if (scene) session.open(scene);
  await saveFiles(session, changed).catch((error) => {
    problems.push(`It wasn't saved, and will be gone after a reload. ${explain(error)}`);
  });
  say([`Opened ${listOf(placing.names)}.`, ...problems].join(' '), problems.length > 0);
  return placing.names.flatMap((name) => project.files.get(name) ?? []);
}

/** Saves the open scene with all that it shows, so that it looks the same after a reload. */
export async function saveScene(session: Session): Promise<void> {
  const { files, missing } = session.project.needsOf(session.file);
  const saved = await saveFiles(session, files).catch((cause) => {
    throw new Error(`Nothing was saved. ${explain(cause)} Use Download to keep your work.`, { cause });
  });
  if (saved.length === 0) say('Nothing was saved.');
  else report(`Saved ${namesOf(saved)} in this browser.`, missing);
}

/** Undoes or redoes a step. Images and fonts are saved at once, as they were when Open replaced them. */
export async function travel(session: Session, direction: Direction): Promise<void> {
  const files = session.project.travel(direction, session.file);
  const assets = files.filter((file) => !(file instanceof SceneFile));
  // The user may undo or redo again while a save is under way.
  while ((await saveFiles(session, assets)).length > 0);
  if (files.some((file) => file !== session.file))
    say(`${direction === 'undo' ? 'Undid' : 'Redid'} the replacing of ${namesOf(files)}.`);
}

/** Returns what it saved. */
async function saveFiles(session: Session, files: ProjectFile[]): Promise<ProjectFile[]> {
  const { project } = session;
  const edited = files.filter(({ isEdited }) => isEdited);
  const conflicts = await project.save(edited);
  if (conflicts.length === 0) return edited;

  const question = `Another tab has saved ${namesOf(conflicts)} since you began to edit here.`;
  const choice = await ask(question, 'Keep both', 'Replace', 'Cancel');
  if (choice !== 'Keep both' && choice !== 'Replace') return [];
  for (const file of conflicts) {
    const { name, content, saved } = file;
    file.hasConflict = false;
    if (choice === 'Replace' || saved === undefined) continue;
    const copy = freeName(name, (each) => project.files.has(each));
    edited.push(...project.put(new Map([[copy, content]]).set(name, saved)));
    if (file === session.file) session.open(project.scene(copy)!);
  }
  return saveFiles(session, edited);
}

/** A scene that needs other files is written with them, as a ZIP file that Open takes. */
export function downloadScene({ project, file }: Session): void {
  const { files, missing } = project.needsOf(file);
  const isAlone = files.length === 1;
  const name = isAlone ? baseName(file.name) : `${titleOf(file.name)}.zip`;
  download(name, isAlone ? new Blob([file.content], { type: 'application/json' }) : pack(files));
  report(`Downloaded ${name}${isAlone ? '' : `, which holds ${namesOf(files)}`}.`, missing);
}

/** It draws a building of its own, so that the scene can be edited while a large picture is under way. */
export async function exportPng(engine: Engine, { project, file }: Session): Promise<void> {
  const name = `${titleOf(file.name)}.png`;
  const scene = await buildScene(file.name, { engine, read: project.read });
  try {
    const { width, height } = scene.root.getBounds();
    const scale = Math.min(EXPORT_SCALE, MAX_EXPORT_SIDE / Math.max(width, height));
    const png = await exportImage(engine, scene.root, {
      scale,
      onProgress: ({ done, total }) => say(`Exporting ${name}: ${Math.floor((done / total) * 100)}%`),
    });
    download(name, png);
    say(`Exported ${name} at ${Number(scale.toPrecision(2))} times the scene's size.`);
  } finally {
    scene.destroy();
  }
}

export async function removeFile({ project }: Session, file: ProjectFile): Promise<void> {
  const { name } = file;
  if (!project.isRemovable(file)) return say(`${name} is a sample as it came, which can't be removed.`);
  const users = project.scenes.filter(({ uses }) => uses.includes(name));
  const isSample = project.samples.has(name);
  const question = isSample
    ? `Put the sample ${name} back as it came? Your version is removed from this browser.`
    : `Remove ${name} from this browser for good?${users.length > 0 ? ` It is needed by ${namesOf(users)}.` : ''}`;
  if ((await ask(question, 'Cancel', 'Remove')) !== 'Remove') return;
  await project.remove(file);
  say(isSample ? `${name} is the sample again.` : `Removed ${name}.`);
}

function report(done: string, missing: string[]): void {
  if (missing.length === 0) say(done);
  else say(`${done} It needs ${listOf(missing)}, which the project lacks. Use Open.`, true);
}
