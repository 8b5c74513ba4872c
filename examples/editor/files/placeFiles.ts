import { resolveScenePath, serializeScene } from 'oriel/editor-preview';
import { baseName, confine, freeName } from '../model/names';
import type { Project } from '../model/Project';
import { isSame, type Content } from '../model/ProjectFile';
import { pathsIn, relink } from '../model/references';
import type { Arrival } from './readFiles';

export interface Placing {
  /** The new files, and the project's files that get other content. */
  changes: Map<string, Content>;
  /** The name of each arrival, each after the scene that uses it. */
  names: string[];
}

/** For each scene, the arrivals that its paths mean. */
type Links = Map<Arrival, Map<string, Arrival>>;

/** Also drops the number that a browser gives a second download: `house.scene (1).json`. */
const withSceneEnding = (path: string): string => path.replace(/(\.scene[ ()\d-]*)?\.json$/i, '.scene.json');
/** What is left of a name when its folder, its case and such a number are lost. */
const looseName = (path: string): string =>
  withSceneEnding(baseName(path).replace(/ ?\(\d+\)(?=\.\w+$)/, '')).toLowerCase();

/**
 * Works out where files from disk go in the project, and changes nothing. Scenes keep the files that they came with,
 * whatever names those end up under.
 * @param keepBoth Whether one that differs from the project's file of its name gets another name, or replaces that.
 */
export function placeFiles(arrivals: Arrival[], project: Project, keepBoth: boolean): Placing {
  const links: Links = new Map(arrivals.map((arrival) => [arrival, linkUp(arrival, arrivals, project)]));
  const wishes = wishForNames(links, project);
  const names = new Map(wishes);

  const contentOf = (arrival: Arrival): Content => {
    if (arrival.content instanceof ArrayBuffer) return arrival.content;
    const targetOf = (path: string): string => {
      const linked = links.get(arrival)!.get(path);
      if (linked) return names.get(linked)!;
      const inPlace = resolveScenePath(wishes.get(arrival)!, path);
      // The folder that it was written for may be another than the one that it goes to.
      return [inPlace, confine(path)].find((name) => project.files.has(name)) ?? withSceneEnding(confine(inPlace));
    };
    return serializeScene(relink(arrival.content, names.get(arrival)!, targetOf), arrival.path);
  };
  const presentContent = (name: string): Content | undefined => {
    const scene = project.scene(name);
    return scene ? serializeScene(scene.document) : project.files.get(name)?.content;
  };

  // A new name changes the scenes that use the file, and then those may need new names too.
  for (;;) {
    const contents = new Map<string, Content>();
    const displaced = arrivals.filter((arrival) => {
      const [name, content] = [names.get(arrival)!, contentOf(arrival)];
      const rival = contents.get(name) ?? (keepBoth ? presentContent(name) : undefined);
      contents.set(name, rival ?? content);
      return rival !== undefined && !isSame(rival, content);
    });
    if (displaced.length === 0) {
      return {
        changes: new Map([...contents].filter(([name, content]) => !isSame(content, presentContent(name)))),
        names: [...new Set(names.values())],
      };
    }
    const taken = new Set([...project.files.keys(), ...names.values()]);
    for (const arrival of displaced) {
      const name = freeName(wishes.get(arrival)!, (each) => taken.has(each));
      names.set(arrival, name);
      taken.add(name);
    }
  }
}

/** Finds what a scene uses: by its path within an archive, or else by its name. */
function linkUp(scene: Arrival, arrivals: Arrival[], project: Project): Map<string, Arrival> {
  const links = new Map<string, Arrival>();
  if (scene.content instanceof ArrayBuffer) return links;
  const loose = new Set(arrivals.filter((other) => !other.archive && other !== scene));
  const found = new Map<string, Arrival | undefined>();
  // A file stands for one path only. Of two with its name, it takes the one that the project can't supply.
  const isSupplied = (path: string): number => Number(project.files.has(confine(path)));
  for (const path of pathsIn(scene.content).sort((a, b) => isSupplied(a) - isSupplied(b))) {
    const target = confine(resolveScenePath(scene.path, path));
    const match =
      found.get(target) ??
      arrivals.find((other) => other.archive && other.archive === scene.archive && other.path === target) ??
      [...loose].find((other) => other.path === baseName(target)) ??
      [...loose].find((other) => looseName(other.path) === looseName(target));
    if (!match) continue;
    found.set(target, match);
    links.set(path, match);
    loose.delete(match);
  }
  return links;
}

/** Where each would go if nothing were in its way, each after the scene that uses it. */
function wishForNames(links: Links, project: Project): Map<Arrival, string> {
  const wanted = project.scenes.flatMap(({ uses }) => uses).filter((name) => !project.files.has(name));
  const wishes = new Map<Arrival, string>();

  const wish = (arrival: Arrival, name: string): void => {
    if (wishes.has(arrival)) return;
    wishes.set(arrival, withSceneEnding(arrival.archive ? arrival.path : name));
    for (const [path, used] of links.get(arrival)!) wish(used, confine(resolveScenePath(wishes.get(arrival)!, path)));
  };
  const byOwnName = ({ path }: Arrival): string => {
    const name = withSceneEnding(path);
    return (
      wanted.find((each) => baseName(each) === name) ??
      wanted.find((each) => looseName(each) === looseName(name)) ??
      [name, ...project.files.keys()].find((each) => project.files.has(each) && baseName(each) === name) ??
      name
    );
  };

  const used = new Set([...links.values()].flatMap((paths) => [...paths.values()]));
  for (const arrival of [...links.keys()].sort((a, b) => Number(used.has(a)) - Number(used.has(b))))
    wish(arrival, byOwnName(arrival));
  return wishes;
}
