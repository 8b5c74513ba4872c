import { writeFileSync } from 'node:fs';
import { SCENES } from '../artwork/collect.js';
import { ARTWORK, GESTURES as ARTWORK_GESTURES } from '../artwork/definitions.js';
import { BOARDS, FRAMES, SCREENSHOT_ZOOMS } from '../boards/definitions.js';
import { bytesInUse, fromDataUrl } from './measureCell.js';
import { benchPath } from './paths.js';
import { PEERS } from './peers.js';

const TIME_LIMIT = 30 * 60_000;
const LARGE_BOARD = 10_000;

/** A job is one peer on one board of one size, or one scene of artwork. It builds the board once, for all its gestures. */
export function selectBoardJobs({ boards, cards: sizes, peers, gestures: wanted }) {
  return boards.flatMap((name) => {
    const kind = name in ARTWORK ? 'artwork' : 'boards';
    const { cards: usual, isSized = kind === 'boards' } = ARTWORK[name] ?? BOARDS[name];
    const gestures = wanted.filter((gesture) => kind === 'boards' || gesture in ARTWORK_GESTURES);
    return ((isSized && sizes) || usual).flatMap((cards) =>
      peers
        .filter((peer) => PEERS[peer][kind])
        .map((peer) => ({ name, kind, cards, peer, gestures, label: `${name} ${cards} ${peer}` })),
    );
  });
}

/** Resolves to each gesture's figures, with a `fault` among them where a picture is wrong. */
export async function measureBoard(
  lab,
  { name, kind, cards, peer, gestures: wanted },
  options,
  { onProfile, onGesture },
) {
  const boards = PEERS[peer][kind];
  const frames = options.frames ?? (cards > LARGE_BOARD ? boards.largeFrames : boards.frames) ?? FRAMES;
  const save = (suffix, url) => {
    const file = `out/${name}-${cards}-${peer}-${suffix}.png`;
    writeFileSync(benchPath(file), fromDataUrl(url));
    return `bench/${file}`;
  };
  const page = {
    harness: kind === 'boards' ? 'page/boardPage.js' : 'page/artworkPage.js',
    module: `adapters/${kind}/${peer}.js`,
    usesCanvas2d: true, // as Pixi and Oriel do for text
    timeLimit: TIME_LIMIT,
    onProfile: onProfile && ((profile) => options.gestures.includes(profile.span) && onProfile(profile)),
  };

  return lab.withPage(page, async ({ session, step, rest }) => {
    const gestures = {};
    async function check(gesture, figures) {
      const { fault, wrong, expected } = (await step('check')) ?? {};
      if (fault) {
        save(`${gesture}.expected`, expected);
        figures.fault = `Wrong picture ${fault}. See ${save(`${gesture}.wrong`, wrong)} and .expected.png`;
      }
      onGesture(gesture, (gestures[gesture] = figures));
    }

    await step('createModel', { name, cards, json: kind === 'artwork' && JSON.stringify(SCENES[name](cards)) });
    const before = await bytesInUse(session);
    const opening = await step('open');
    await check('open', opening);
    const after = await bytesInUse(session);
    opening.memory = after.heap - before.heap + after.buffers - before.buffers + (opening.textureBytes ?? 0);

    for (const gesture of wanted.filter((each) => each !== 'open')) {
      await step('prepare', gesture);
      // So that a check's garbage isn't charged to a frame. Other threads go on sweeping it after the call returns.
      await session.send('HeapProfiler.collectGarbage');
      await rest();
      await check(gesture, await step('play', { name: gesture, frames }));
    }
    for (const zoom of options.screenshots ? SCREENSHOT_ZOOMS : []) save(zoom * 100, await step('screenshot', zoom));
    return { gestures };
  });
}
