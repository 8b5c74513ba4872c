// Turns public artwork into scenes of plain paths: { width, height, maxZoom, items: [{ x, y, width, height, paths }] }.
// A path is { d, fill?, stroke?, strokeWidth? } in its item's space, with absolute M, L, C, Q and Z only. Strokes are round.
// An item with a `card` is a node of a flow chart, and its paths are its icon. The README credits the artwork.
import { readdirSync, readFileSync } from 'node:fs';
import svgpath from 'svgpath';
import { feature } from 'topojson-client';
import { benchPath } from '../runner/paths.js';
import { CARD_HEADERS, CARD_WORDS } from './definitions.js';

const packagePath = (name) => benchPath(`node_modules/${name}`);
const read = (name) => readFileSync(packagePath(name), 'utf8');

const oval = (x, y, a, b) => `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0z`;
const OUTLINES = {
  path: (a) => a.d,
  circle: (a) => oval(+a.cx, +a.cy, +a.r, +a.r),
  ellipse: (a) => oval(+a.cx, +a.cy, +a.rx, +a.ry),
  line: (a) => `M${a.x1} ${a.y1}L${a.x2} ${a.y2}`,
  polyline: (a) => `M${a.points}`,
  polygon: (a) => `M${a.points}z`,
  rect({ x = 0, y = 0, width: w, height: h, rx: r = 0 }) {
    const turn = (dx, dy) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    return `M${+x + +r} ${y}h${w - 2 * r}${turn(1, 1)}v${h - 2 * r}${turn(-1, 1)}h${2 * r - w}${turn(-1, -1)}v${2 * r - h}${turn(1, -1)}z`;
  },
};
const plain = (d) =>
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate(([kind, to], _, x, y) => (kind === 'H' ? [['L', to, y]] : kind === 'V' ? [['L', x, to]] : undefined))
    .round(3)
    .toString();
const pathsOf = (svg, paint) =>
  [...svg.matchAll(/<(path|circle|ellipse|line|polyline|polygon|rect)\s([^>]*)>/g)].map(([, tag, rest]) => {
    const attributes = Object.fromEntries([...rest.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1)));
    return { d: plain(OUTLINES[tag](attributes)), ...paint(attributes) };
  });

/** Different files of a package in a grid. Those with groups, transforms or paint of another kind are passed over. */
function sheet(folder, { count, side, paint, first = 0 }) {
  const files = readdirSync(packagePath(folder))
    .filter((name) => name.endsWith('.svg'))
    .sort()
    .map((name) => read(`${folder}/${name}`));
  const usable = files
    .filter((svg) => !/<g\b|transform|clip|opacity|evenodd|url\(|style=/.test(svg))
    .slice(first, first + count);
  const columns = Math.ceil(Math.sqrt((usable.length * 16) / 9)),
    step = side + 8;
  const items = usable.map((svg, i) => ({
    x: 4 + (i % columns) * step,
    y: 4 + Math.floor(i / columns) * step,
    width: side,
    height: side,
    paths: pathsOf(svg, paint),
  }));
  return { width: columns * step, height: Math.ceil(usable.length / columns) * step, maxZoom: 8, items };
}

function regions(file, name, project, width, height) {
  const topology = JSON.parse(read(file)),
    COLORS = ['#ffd166', '#f4a6b7', '#9be3c9', '#8ecae6', '#cdb4db'];
  const items = feature(topology, topology.objects[name])
    .features.filter(({ geometry }) => geometry?.coordinates.length)
    .map(({ geometry }, i) => {
      const rings = (geometry.type === 'Polygon' ? geometry.coordinates : geometry.coordinates.flat()).map((ring) =>
        ring.map(project),
      );
      const [x, y, right, bottom] = rings
        .flat()
        .reduce(
          (b, [px, py]) => [Math.min(b[0], px), Math.min(b[1], py), Math.max(b[2], px), Math.max(b[3], py)],
          [1e9, 1e9, -1e9, -1e9],
        );
      const d = rings
        .map((ring) => `M${ring.map(([px, py]) => `${(px - x).toFixed(3)} ${(py - y).toFixed(3)}`).join('L')}Z`)
        .join('');
      return {
        x,
        y,
        width: right - x,
        height: bottom - y,
        paths: [{ d, fill: COLORS[i % 5], stroke: '#444444', strokeWidth: 0.4 }],
      };
    });
  return { width, height, maxZoom: 16, items };
}

/** The connectors of a node graph. */
function wires(count, seed) {
  const random = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const items = Array.from({ length: count }, (_, i) => {
    const [width, height] = [120 + random(400), 20 + random(300)],
      [from, to] = i % 2 ? [0, height] : [height, 0];
    const d = `M0 ${from}C${width / 2} ${from} ${width / 2} ${to} ${width} ${to}`;
    return {
      x: random(7480),
      y: random(4180),
      width,
      height,
      paths: [{ d, stroke: i % 5 ? '#3d405b' : '#e07a5f', strokeWidth: 2 }],
    };
  });
  return { width: 8000, height: 4500, maxZoom: 2, items };
}

/** Cards with a shadow, a rounded clip, a gradient, an icon and wrapped text, under the connectors that join them. */
function graph(count, seed) {
  const random = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const icons = sheet('lucide-static/icons', {
    first: random(900),
    count: 60,
    side: 24,
    paint: () => ({ stroke: '#ffffff', strokeWidth: 2 }),
  }).items;
  const columns = Math.round(Math.sqrt(count * 1.2)),
    words = (length) => Array.from({ length }, () => CARD_WORDS[random(CARD_WORDS.length)]).join(' ');
  const cards = Array.from({ length: count }, (_, i) => ({
    x: 20 + (i % columns) * 280 + random(40),
    y: 20 + Math.floor(i / columns) * 190 + random(40),
    width: 180 + random(30),
    height: 110 + random(16),
    paths: icons[random(60)].paths,
    card: { title: `${words(1)} ${i}`, body: words(5 + random(7)), header: CARD_HEADERS[random(4)] },
  }));
  const connectors = cards.flatMap((from, i) => {
    const to = cards[i + 1 + columns * random(2)];
    if (!(to?.x > from.x)) return [];
    const [x, y] = [from.x + from.width, Math.min(from.y, to.y) + 60],
      [width, start, end] = [to.x - x, from.y + 60 - y, to.y + 60 - y];
    return [
      {
        x,
        y,
        width,
        height: start + end,
        paths: [
          {
            d: `M0 ${start}C${width / 2} ${start} ${width / 2} ${end} ${width} ${end}`,
            stroke: '#64748b',
            strokeWidth: 2,
          },
        ],
      },
    ];
  });
  return {
    width: columns * 280 + 40,
    height: Math.ceil(count / columns) * 190 + 40,
    maxZoom: 4,
    items: [...cards, ...connectors],
  };
}

/** Each takes a number of cards, which only `graph` has. */
export const SCENES = {
  graph: (cards) => graph(cards, 7),
  icons: () =>
    sheet('lucide-static/icons', { count: 1500, side: 24, paint: () => ({ stroke: '#22223b', strokeWidth: 2 }) }),
  emoji: () => sheet('@twemoji/svg', { count: 1000, side: 36, paint: ({ fill = '#000000' }) => ({ fill }) }),
  map: () =>
    regions(
      'world-atlas/countries-50m.json',
      'countries',
      ([lon, lat]) => [(lon + 180) * 5.6, (90 - lat) * 5.6],
      2016,
      1008,
    ),
  wires: () => wires(3000, 7),
  counties: () => regions('us-atlas/counties-albers-10m.json', 'counties', ([x, y]) => [x * 2, y * 2], 1950, 1220),
};
