import { filterScript } from './filterScripts';
import { DRAW, FREE, LOSE } from './runEdits';

/** Scripts that once failed in the soak, as `--shrink` cut them down, and one with lost contexts. */
export const PINNED = [
  // A textured graphic moves between worlds while its texture gets a new frame.
  { nodes: [661263383], frames: [[989003791, 839309253, 926231748]] },
  // A cull mask, and a render layer with a member from another render group.
  {
    nodes: [635109067, 299080037, 1024998234, 719752469, 577097702, 76813410, 495902257, 256927620, 919354301],
    frames: [[525666290, 181347500, 1037179855, 986313155, 303972942]],
  },
  // A node and its ancestor in one render layer.
  { nodes: [237195924, 709608740, 991622427], frames: [[756285179, 511205847, 484020923, 614949683]] },
  // A container with memory to spare, after three new scales in a row.
  {
    nodes: [799285190, 1030033760],
    frames: [[865620027, 455228812, DRAW, 247696089, 143246301, 1019360159, DRAW, 579553370, DRAW]],
  },
  // A container that first shows through a render layer of another render group.
  {
    nodes: [679103269, 46644947],
    frames: [
      [
        943989638, 472739635, 364027911, 849400107, 771161485, 945006241, 545413585, 595355744, 34012455, 724089114,
        369733052, 343455755,
      ],
    ],
  },
  // A container that a later view shows larger, and a view that turns a mask inside a filter.
  filterScript(1),
  filterScript(11),
  // A container at the very edge of one of the two views that show it.
  { nodes: [225667798, 284778940, 621872307], frames: [[]] },
  // Last, since each loss costs the compiling of every shader.
  {
    nodes: [1, 2, 3, 4],
    frames: [
      [10, FREE, 11],
      [12, LOSE, 13, DRAW, LOSE, 14],
      [15, FREE, 16],
    ],
  },
];
