import { Path, setEffects } from 'oriel/scene2d';
import { Container, Graphics } from 'pixi.js';
import { cssShadows, div } from './likeCss';

export const withEffects = (node, effects) => (setEffects(node, effects), node);
export const plate = (x, y, width, height, radius, fill) =>
  new Graphics({ x, y }).roundRect(0, 0, width, height, radius).fill(fill);
const group = (...children) => new Container({ children });

const boxCase = (radius, shadow, fill = '#ffcc00', width = 70, height = 50) => ({
  build: () => withEffects(plate(45, 35, width, height, radius, fill), { shadow }),
  html: div(45, 35, width, height, `border-radius:${radius}px;background:${fill};box-shadow:${cssShadows(shadow)}`),
});

const ARROW = 'M40 45H85V25L125 60L85 95V75H40Z';
const arrow = (style, content = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="120" style="position:absolute;overflow:visible;${style}">
    ${content}<path d="${ARROW}" fill="#2080ff" ${content && 'filter="url(#f)"'}/></svg>`;
const svgFilter = (steps) =>
  `<filter id="f" x="-1" y="-1" width="3" height="3" color-interpolation-filters="sRGB">${steps}</filter>`;

const stripes = () => group(...[0, 1, 2, 3].map((at) => plate(at * 40, -20, 20, 160, 0, '#c02040')));
const STRIPES = [0, 1, 2, 3].map((at) => div(at * 40, -20, 20, 160, 'background:#c02040')).join('');
const pair = () => group(plate(30, 25, 60, 50, 8, '#ff0000'), plate(60, 45, 60, 50, 8, '#0000ff'));
const PAIR =
  div(30, 25, 60, 50, 'background:#f00;border-radius:8px') + div(60, 45, 60, 50, 'background:#00f;border-radius:8px');

/** Scenes of 160×120 units, each with the HTML that looks the same. */
export const SCENES = {
  "a rectangle's shadow": boxCase(0, { x: 5, y: 8, blur: 14 }),
  "a rounded rectangle's, with a spread": boxCase(12, { y: 4, blur: 12, spread: 5, color: '#002080c0' }),
  "a circle's, shrunk": boxCase(25, { x: -12, y: 10, blur: 6, spread: -4 }, '#ffcc00', 50),
  'a hard one': boxCase(6, { x: 6, y: 6, spread: 8, color: '#008000' }),
  'one that is wider than its box': boxCase(4, { blur: 40 }, '#ffcc00', 24, 12),
  'that of a translucent box, which is not drawn under it': boxCase(10, { y: 6, blur: 10 }, '#ffcc0040'),
  'inset and outer ones together': boxCase(14, [
    { x: 4, y: 4, blur: 10, spread: 2, inset: true },
    { blur: 8, spread: 3, color: '#ff0000' },
    { y: 14, blur: 8, color: '#0000ff' },
  ]),
  "a path's shadow": {
    blursInk: true,
    build: () => withEffects(new Path({ d: ARROW, fill: '#2080ff' }), { shadow: { x: 4, y: 9, blur: 10 } }),
    html: arrow('filter:drop-shadow(4px 9px 5px black)'),
  },
  "a path's inset shadow": {
    blursInk: true,
    build: () => withEffects(new Path({ d: ARROW, fill: '#2080ff' }), { shadow: { y: 5, blur: 8, inset: true } }),
    html: arrow(
      '',
      svgFilter(`<feGaussianBlur in="SourceAlpha" stdDeviation="4"/><feOffset dy="5" result="ink"/><feFlood/>
        <feComposite in2="ink" operator="out"/><feComposite in2="SourceGraphic" operator="atop"/>`),
    ),
  },
  "a path's shadow with a spread": {
    blursInk: true,
    build: () => withEffects(new Path({ d: ARROW, fill: '#2080ff' }), { shadow: { blur: 6, spread: 6 } }),
    html:
      arrow('filter:blur(3px)').replace('fill="#2080ff"', 'stroke="black" stroke-width="12" stroke-linejoin="round"') +
      arrow(''),
  },
  "a group's shadow": {
    blursInk: true,
    build: () => withEffects(pair(), { shadow: { y: 6, blur: 16, color: '#000000a0' } }),
    html: div(0, 0, 160, 120, 'filter:drop-shadow(0 6px 8px #000000a0)', PAIR),
  },
  opacity: {
    build: () => group(stripes(), withEffects(pair(), { opacity: 0.6 })),
    html: STRIPES + div(0, 0, 160, 120, 'opacity:0.6', PAIR),
  },
  'a narrow blur': {
    blursInk: true,
    build: () => withEffects(pair(), { blur: 2 }),
    html: div(0, 0, 160, 120, 'filter:blur(2px)', PAIR),
  },
  'a wide blur, faded': {
    blursInk: true,
    build: () => withEffects(pair(), { blur: 12, opacity: 0.8 }),
    html: div(0, 0, 160, 120, 'filter:blur(12px);opacity:0.8', PAIR),
  },
  'effects inside effects': {
    blursInk: true,
    build: () =>
      withEffects(
        group(withEffects(pair(), { shadow: { x: 8, y: 8, blur: 6 } }), plate(20, 70, 50, 20, 0, '#008000')),
        {
          opacity: 0.5,
        },
      ),
    html: div(
      0,
      0,
      160,
      120,
      'opacity:0.5',
      div(0, 0, 160, 120, 'filter:drop-shadow(8px 8px 3px black)', PAIR) + div(20, 70, 50, 20, 'background:#008000'),
    ),
  },
};

/** Stripes behind a pane of frosted glass. */
export const frosted = () =>
  group(stripes(), withEffects(plate(30, 30, 100, 60, 12, '#ffffff40'), { backdropBlur: 5 }));
/** An image can't have a `backdrop-filter`. The pane's sides lie where the stripes are their own mirror image. */
export const FROSTED =
  STRIPES +
  div(
    30,
    30,
    100,
    60,
    'border-radius:12px;overflow:hidden;background:white',
    div(-30, -30, 160, 120, 'filter:blur(5px)', STRIPES) + div(0, 0, 100, 60, 'background:#ffffff40'),
  );
