// The icons are Lucide's, under the ISC licence.
import task from 'lucide-static/icons/circle-check.svg?raw';
import data from 'lucide-static/icons/database.svg?raw';
import download from 'lucide-static/icons/download.svg?raw';
import message from 'lucide-static/icons/mail.svg?raw';
import select from 'lucide-static/icons/mouse-pointer-2.svg?raw';
import pen from 'lucide-static/icons/pencil.svg?raw';
import redo from 'lucide-static/icons/redo-2.svg?raw';
import connect from 'lucide-static/icons/spline.svg?raw';
import decision from 'lucide-static/icons/split.svg?raw';
import add from 'lucide-static/icons/square-plus.svg?raw';
import remove from 'lucide-static/icons/trash.svg?raw';
import undo from 'lucide-static/icons/undo-2.svg?raw';
import trigger from 'lucide-static/icons/zap.svg?raw';
import { Svg } from 'oriel/scene2d';
import { INK } from './theme';

const load = (file: string, color: string): Promise<Svg> => Svg.from(file, { color, width: 18, height: 18 });

async function loadAll<Name extends string>(files: Record<Name, string>, color: string): Promise<Record<Name, Svg>> {
  const entries = Object.entries<string>(files).map(async ([name, file]) => [name, await load(file, color)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Each is loaded once. Whatever shows one takes a `clone()` of it. */
export const [CARD_ICONS, TOOL_ICONS] = await Promise.all([
  loadAll({ trigger, task, decision, data, message }, 'white'),
  loadAll({ select, connect, pen, add, remove, undo, redo, download }, INK),
]);
