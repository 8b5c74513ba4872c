import { version } from '../../../../package.json';
import { messageOf } from '../scene/SceneError';
import { HELP, parseOptions } from './options';
import type { Terminal } from './Reporter';

/** Carries out `oriel-preview`, and gives its exit status. `signal` ends a watch. */
export async function runCommand(args: string[], terminal: Terminal, signal?: AbortSignal): Promise<number> {
  let options;
  try {
    options = parseOptions(args);
  } catch (error) {
    terminal.error(`oriel-preview: ${messageOf(error)}\nRun oriel-preview --help for the options.`);
    return 2;
  }
  if (typeof options === 'string') {
    terminal.log(options === 'help' ? HELP : version);
    return 0;
  }
  try {
    // Only now, so that the help needs no canvas, and in this order, since Pixi needs what the first sets up.
    await import('@oriel/node');
    const { drawScenes } = await import('./drawScenes');
    return (await drawScenes(options, terminal, signal)) ? 0 : 1;
  } catch (error) {
    terminal.error(`oriel-preview: ${messageOf(error)}`);
    return 1;
  }
}
