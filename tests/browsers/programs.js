import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = {
  firefox: { setting: 'FIREFOX_PATH', names: ['firefox-esr', 'firefox'], debian: 'firefox-esr libgl1-mesa-dri' },
  webkit: { setting: 'WEBKIT_DRIVER_PATH', names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver libgl1-mesa-dri' },
  display: { setting: 'XVFB_RUN_PATH', names: ['xvfb-run'], debian: 'xvfb xauth' },
};

/** The path of a program that a run needs. Throws, saying how to get it, if there is none. */
export function findProgram(kind) {
  const { setting, names, debian } = PROGRAMS[kind];
  const { [setting]: given, PATH = '' } = process.env;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  const problem = given ? `${setting} is "${given}", where there is no file.` : `${names[0]} is not on PATH.`;
  throw new Error(`${problem} Install it (on Debian: apt install ${debian}), or point ${setting} at it.`);
}

/** Repeats `attempt` while `child`, which has only just started, gets ready. */
export async function untilReady(child, attempt) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (cause) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${child.spawnfile} didn't start.`, { cause });
      await new Promise((resume) => setTimeout(resume, 200));
    }
  }
}
