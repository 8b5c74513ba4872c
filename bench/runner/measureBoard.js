import { writeFileSync } from 'node:fs';
import { BOARDS, FRAMES, SCREENSHOT_ZOOMS } from '../boards/definitions.js';
import { bytesInUse, fromDataUrl } from './measureCell.js';
import { benchPath } from './paths.js';
import { PEERS } from './peers.js';

const TIME_LIMIT = 30 * 60_000;
const LARGE_BOARD = 10_000;

/** A job is one peer on one board of one size. It builds the board once, for all its gestures. */
export function selectBoardJobs({ boards, cards: sizes, peers }) {
  return boards.flatMap((name) =>
    (sizes ?? BOARDS[name].cards).flatMap((cards) =>
      peers
        .filter((peer) => PEERS[peer].boards)
        .map((peer) => ({ name, cards, peer, label: `${name} ${cards} ${peer}` })),
    ),
  );
}

/** Resolves to each gesture's figures, with a `fault` among them where a picture is wrong. */
export async function measureBoard(lab, { name, cards, peer }, options, { onProfile, onGesture }) {
  const { boards } = PEERS[peer];
  const frames = options.frames ?? (cards > LARGE_BOARD ? boards.largeFrames : boards.frames) ?? FRAMES;
  const save = (suffix, url) => {
    const file = `out/${name}-${cards}-${peer}-${suffix}.png`;
    writeFileSync(benchPath(file), fromDataUrl(url));
    return `bench/${file}`;
  };
  const page = {
    harness: 'page/boardPage.js',
    module: `adapters/boards/${peer}.js`,
    usesCanvas2d: true, // as Pixi and Oriel do for text
    timeLimit: TIME_LIMIT,
    onProfile: onProfile && ((profile) => options.gestures.includes(profile.span) && onProfile(profile)),
  };

  return lab.withPage(page, async ({ session, step }) => {
    const gestures = {};
    async function check(gesture, figures) {
      const { fault, wrong, expected } = (await step('check')) ?? {};
      if (fault) {
        save(`${gesture}.expected`, expected);
        figures.fault = `Wrong picture ${fault}. See ${save(`${gesture}.wrong`, wrong)} and .expected.png`;
      }
      onGesture(gesture, (gestures[gesture] = figures));
    }

    await step('createModel', { name, cards });
    const before = await bytesInUse(session);
    const opening = await step('open');
    await check('open', opening);
    const after = await bytesInUse(session);
    opening.memory = after.heap - before.heap + after.buffers - before.buffers + (opening.textureBytes ?? 0);

    for (const gesture of options.gestures.filter((each) => each !== 'open')) {
      await step('prepare', gesture);
      await session.send('HeapProfiler.collectGarbage'); // so that a check's garbage isn't charged to a frame
      await check(gesture, await step('play', { name: gesture, frames }));
    }
    for (const zoom of options.screenshots ? SCREENSHOT_ZOOMS : []) save(zoom * 100, await step('screenshot', zoom));
    return { gestures };
  });
}
