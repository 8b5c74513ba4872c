import { parseArgs } from 'node:util';
import { isFolder } from './findScenes';

const MAX_SIZE = 4096;

export const HELP = `Usage: oriel-preview <files or folders> --out DIR [options]

Draws a PNG of each scene file and each SVG file: a.scene.json becomes a.png.
A folder is searched for *.scene.json and *.svg, and the folders inside it are
kept. It replaces only files that it wrote, and reads only below the working
directory, the folders that you give and those of the files that you give.

  -o, --out DIR     Where the PNG files go. It is created if need be.
  -s, --size N      The side of each picture in pixels, 1 to ${MAX_SIZE}. Default: 128.
      --scale N     In place of --size: N pixels for each unit of the scene, so
                    that each picture has the shape of its scene.
      --sheet FILE  Also writes one PNG of all the pictures, with their names.
      --root DIR    Lets scenes read below this folder too. It can be repeated.
  -w, --watch       Keeps running, and redraws what changes. Ctrl+C stops it.
  -f, --force       Redraws even the scenes that haven't changed.
  -h, --help        Shows this text.
  -v, --version     Shows the version.

The exit status is 0 if all went well, 1 if any file failed, 2 for a bad command.`;

export interface CommandOptions {
  inputs: string[];
  out: string;
  /** Of each picture or, if there is a scale, of each cell of the sheet. */
  size: number;
  scale?: number;
  sheet?: string;
  roots: string[];
  watch: boolean;
  force: boolean;
}

/** Throws if the arguments make no sense. */
export function parseOptions(args: string[]): CommandOptions | 'help' | 'version' {
  const { values, positionals: inputs } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string', short: 'o' },
      size: { type: 'string', short: 's' },
      scale: { type: 'string' },
      sheet: { type: 'string' },
      root: { type: 'string', multiple: true },
      watch: { type: 'boolean', short: 'w' },
      force: { type: 'boolean', short: 'f' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return 'help';
  if (values.version) return 'version';
  const { out, scale, sheet, root: roots = [], size = '128', watch = false, force = false } = values;
  if (inputs.length === 0) throw new Error('Give at least one scene file or folder.');
  if (!out) throw new Error('--out is missing. Give the folder for the PNG files.');
  if (!/^\d+$/.test(size) || Number(size) < 1 || Number(size) > MAX_SIZE) {
    throw new Error(`--size is "${size}". Give a whole number from 1 to ${MAX_SIZE}.`);
  }
  if (scale !== undefined && values.size !== undefined) throw new Error('--size and --scale are both given. Give one.');
  if (scale !== undefined && !(/^\d*\.?\d+$/.test(scale) && Number(scale) > 0)) {
    throw new Error(`--scale is "${scale}". Give a number above 0, such as 2 or 0.5.`);
  }
  if (sheet !== undefined && !/\.png$/i.test(sheet)) {
    throw new Error(`--sheet is "${sheet}". Give a file name that ends in .png.`);
  }
  const badRoot = roots.find((root) => !isFolder(root));
  if (badRoot !== undefined) throw new Error(`--root is "${badRoot}". Give a folder that exists.`);
  return { inputs, out, size: Number(size), scale: scale ? Number(scale) : undefined, sheet, roots, watch, force };
}
