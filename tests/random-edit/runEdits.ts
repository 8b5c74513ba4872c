import fc from 'fast-check';
import { FilterGrid } from '../../packages/scene2d/src/pixi/FilterGrid';
import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';
import { ignoreSoftAreas, setDrawingCost } from '../support/drawingCost';
import { loseContext } from '../support/loseContext';
import { difference, RATIOS, staleSquare, staleSquareIfResampled } from '../support/pixels';
import { Choices } from './Choices';
import { addNode, EDITS } from './edits';
import { drawOnKeptAreas } from './keptAreas';
import { LiveScene, WORLD_COUNT } from './LiveScene';
import { lowerThresholds } from './lowThresholds';
import { ODD_EDITS, withOddEdits } from './oddEdits';
import { drawLikePixi, OrielTwin } from './OrielTwin';
import { createRandom } from './random';
import { staleInCopy } from './staleInCopy';

import { TEXTURE_PROPS } from './textures';
import { Twin } from './Twin';

const seed = fc.noBias(fc.integer({ min: 0, max: 2 ** 30 }));

/** A picture is exact again within this many frames of the end of a motion. */
const MOTION_FRAMES = 10;

/** Steps that a script can have among its edits: a frame that isn't compared, a lost context, and a purge. */
export const DRAW = 'draw';
export const LOSE = 'lose';
export const FREE = 'free';

/**
 * A script: seeds for the first nodes, then for each compared frame the seeds of its edits. With `isSmooth`, Oriel draws
 * shapes and text in its own way, and is compared with its own fresh drawing. Without, with plain Pixi's. With
 * `hasLowThresholds`, its few nodes take the paths that are meant for thousands. With `hasTightBudget`, every view
 * counts as too dear to draw in one frame.
 */
export const scripts = (frames: number) =>
  fc
    .record({
      nodes: fc.array(seed, { maxLength: 30, size: 'max' }),
      frames: fc.array(fc.array(seed, { minLength: 1, maxLength: 3 }), { maxLength: frames, size: 'max' }),
      oddSeed: seed,
    })
    .map((script) => ({
      ...withOddEdits(script, createRandom(script.oddSeed)),
      ratio: RATIOS[script.oddSeed % RATIOS.length],
      hasLowThresholds: script.oddSeed % 3 > 0,
    }));

export const createTally = () => ({ edits: 0, losses: 0, comparisons: 0, patches: 0, slept: 0, motions: 0, soft: 0 });

/** Plays a script. Throws, with the edits so far, at the first picture that is stale or drawn for nothing. */
export async function runEdits(engine, script, tally = createTally(), createScene = () => new LiveScene(engine)) {
  engine.resize(96, 80, script.ratio ?? 1);
  const loop = interceptFrameRequests(engine);
  const restoreThresholds = script.hasLowThresholds ? lowerThresholds() : () => {};
  const restoreDrawing = script.isSmooth ? () => {} : drawLikePixi(script, engine);
  const restoreBudget = script.hasTightBudget ? setDrawingCost(engine, 100) : () => {};
  // Pixi's collector goes by the clock, and a node that it unloads counts as edited. Here only a `FREE` step collects.
  const { gc } = engine.renderer;
  const { maxUnusedTime } = gc;
  gc.maxUnusedTime = Infinity;
  const scene = Object.assign(createScene(), {
    isSmooth: script.isSmooth,
    hasTightBudget: script.hasTightBudget,
    choices: script.choices && new Choices(script.choices),
  });
  const log = [`ratio ${engine.window.scale}`];
  const onError = (error) => log.push(`ERROR ${error.cause?.stack ?? error}`);
  engine.on('error', onError);
  try {
    const random = createRandom(0);
    for (const world of [0, 0, WORLD_COUNT - 2]) addNode(scene, random, 'container', scene.model.worlds[world]);
    for (const nodeSeed of script.nodes) log.push(addNode(scene, randomFor(scene, nodeSeed)));
    for (const steps of [[], ...script.frames]) {
      if (!loop.isRequested) tally.slept++;
      for (const step of steps) log.push(await takeStep(scene, step, tally));
      log.push('FRAME');
      await checkFrame(scene, tally, () => loop.isRequested);
      if (log.some((line) => line?.startsWith('ERROR'))) throw new Error('a callback threw');
    }
  } catch (cause) {
    const error = new Error(`${cause.message}\n${log.filter(Boolean).join('\n')}`, { cause });
    throw Object.assign(error, { choices: scene.choices?.made });
  } finally {
    engine.off('error', onError);
    loop.restore();

    scene.destroy();
    gc.maxUnusedTime = maxUnusedTime;
    restoreBudget();
    restoreDrawing();
    restoreThresholds();
  }
}

function randomFor(scene, step) {
  scene.choices?.begin(step, scene);
  return createRandom(step, scene.choices);
}

/** Notes whether a started engine would be waiting for an animation frame. */
function interceptFrameRequests({ loop }) {
  const state = { isRequested: true, restore: () => delete loop.wake && delete loop.sleep };
  loop.wake = () => (state.isRequested = true);
  loop.sleep = () => (state.isRequested = false);
  return state;
}

async function takeStep(scene, step, tally) {
  const { engine, model, edits = EDITS } = scene;
  if (step === DRAW) {
    engine.frame(16);
    scene.adoptSortedOrder();
    return 'frame';
  }
  if (step === FREE) {
    const { memoryBudget, renderer } = engine;
    const { maxUnusedTime } = renderer.gc;
    engine.memoryBudget = renderer.gc.maxUnusedTime = 0;
    await takeStep(scene, DRAW, tally);
    renderer.gc.run();
    engine.memoryBudget = memoryBudget;
    renderer.gc.maxUnusedTime = maxUnusedTime;
    return 'frame, then free all that can be';
  }
  if (step === LOSE) {
    await loseContext(engine);
    // Only the program knows what it drew into a texture of its own.
    TEXTURE_PROPS.seed.apply(scene.texture('rendered'), model.textures.rendered.seed, 'rendered', engine.renderer);
    tally.losses++;
    return 'lose the context';
  }
  const list = step < 0 ? ODD_EDITS : edits;
  const done = await (typeof step === 'function'
    ? step(scene)
    : list[Math.abs(step) % list.length](scene, randomFor(scene, step)));
  // An edit may find nothing to act on.
  if (done) tally.edits++;
  return done;
}

async function checkFrame(scene, tally, wasAskedFor) {
  const { engine } = scene;
  const fitsBefore = fitsOf(scene);
  const turns = new Map(scene.surfaces().map(([, surface]) => [surface, surface.turn.round]));
  // As for a started engine, a frame runs only if one was asked for.
  if (wasAskedFor()) engine.frame(16);
  if (engine.renderer.gl?.getError()) throw new Error('WebGL reported an error');
  scene.adoptSortedOrder();
  const allowed = scene
    .surfaces()
    .filter(([, surface]) => surface === engine.window || surface.isShown || surface.turn.round !== turns.get(surface));
  tally.patches += allowed.filter(
    ([, { lastDraw }]) => lastDraw?.frame === engine.frameNumber && !lastDraw.whole,
  ).length;
  const isInMotion = [
    ...allowed.map(([, each]) => each),
    ...engine.renderTargets.filter(({ isShown }) => isShown),
  ].some(({ painter }) => painter.isInMotion);
  // A view that was drawn before a later one fitted a container has that container's edges a frame late.
  const isLate = await compareWithTwin(scene, allowed, tally, isInMotion).catch((error) => {
    if (error.isByEdges && isShared(scene) && fitsOf(scene) !== fitsBefore && error.wasStale) return true;
    throw error;
  });

  const roomy = engine.renderTargets.filter(hasSlack);
  settle(scene, fitsBefore);
  if (isInMotion) tally.motions++;
  if (isInMotion || isLate) {
    await compareWithTwin(
      scene,
      scene.surfaces().filter(([, each]) => each === engine.window || each.isShown),
      tally,
      false,
    );
    engine.frame(16);
  }
  // Spare memory is given back long after a resize, which takes a drawing.
  if (roomy.some((target) => !hasSlack(target) && target.lastDraw?.frame === engine.frameNumber)) settle(scene, null);
  const { drawCalls, pixelsRepainted, bytesUploaded } = engine.stats;
  if (drawCalls + pixelsRepainted + bytesUploaded === 0) return;
  const drawn = [...engine.renderTargets, engine.window]
    .filter(({ lastDraw }) => lastDraw?.frame === engine.frameNumber)
    .map(({ label, lastDraw }) => `${label} (${[lastDraw.reason, ...lastDraw.causes].join(', ')})`);
  throw new Error(`the next frame was not idle: ${drawn.join(', ')}. ${JSON.stringify(engine.stats)}`);
}

const hasSlack = ({ storage }) => storage.capacity !== storage.pixelSize;

/** Whether a world that can hold containers has several views. */
function isShared(scene) {
  const shown = scene.surfaces().flatMap(([view]) => [view, ...view.layers].map(({ world }) => world));
  // A container that has left the model is still drawn once after a lost context.
  const { renderTargets, frameNumber } = scene.engine;
  for (const target of renderTargets) {
    if (target.lastDraw?.frame !== frameNumber || scene.surfaces().some(([, each]) => each === target)) continue;
    const roots = target.parts.get(SurfaceViews).shown.map(({ world }) => world);
    scene.model.worlds.forEach((model, world) => roots.includes(scene.nodes.get(model)) && shown.push(world));
  }
  return shown.some((world, at) => world < WORLD_COUNT - 1 && shown.indexOf(world) < at);
}

/** Where each picture's pixels are. */
const fitsOf = (scene) =>
  JSON.stringify([
    scene.surfaces().map(([, { grid, parts }]) => [grid, parts.get(FilterGrid).origin]),
    [...scene.nodes.values(), ...scene.viewports.values()].map((each) => (each.container ?? each).fitter?.fit?.offsets),
    [...scene.viewports.values()].map(({ windowLayer }) => windowLayer?.size),
  ]);

/**
 * Runs frames until one should be idle. A container follows a later view, or the going of a view, a frame late. In a
 * world with several views, those that came before it got new pixels hear of that in the frame after.
 */
function settle(scene, fitsBefore) {
  const { engine } = scene;
  const hasSharedWorld = isShared(scene);
  let [before, now] = [fitsBefore, fitsOf(scene)];
  for (let frames = 0; frames <= WORLD_COUNT + MOTION_FRAMES; frames++) {
    const isMoving = engine.awakeBecause.some((reason) => reason.endsWith('is moving'));
    engine.frame(16);
    const after = fitsOf(scene);
    if (!isMoving && now === after && (!hasSharedWorld || before === now)) return;
    [before, now] = [now, after];
  }
}

async function compareWithTwin(scene, surfaces, tally, isInMotion) {
  const twin = scene.createTwin?.() ?? new (scene.isSmooth ? OrielTwin : Twin)(scene);
  // A target that may not draw keeps an old picture, which the model can't give.
  if (isInMotion || !surfaces.some(([, surface]) => surface === scene.monitor))
    twin.monitorTexture = () => scene.monitor.texture;
  // Magnified, a resampled picture would be further off than it is. So each is judged where it is drawn.
  twin.isInMotion = isInMotion;
  try {
    const read = (surface) => surface.read({ premultiplied: true });
    const pairs = surfaces.map(([view, surface]) => Promise.all([read(surface), read(twin.draw(view, surface))]));
    for (const [index, [actual, expected]] of [...(await Promise.all(pairs)).entries()].reverse()) {
      const [view, surface] = surfaces[index];
      const { label, lastDraw } = surface;
      // A filter has one pixel for each unit.
      const zoom = Math.ceil(Math.max(surface.grid.scale, surface === scene.engine.window ? twin.stretchZoom : 1));
      if (isInMotion) ignoreSoftAreas(actual, expected, surface);
      tally.soft += surface.painter.findSoftAreas().length > 0;
      const wrong = isInMotion
        ? (await staleInCopy(actual, expected, twin, view, surface)) ||
          (staleSquareIfResampled(actual, expected, zoom) &&
            staleSquareIfResampled(actual, await read(drawOnKeptAreas(twin, view, surface)), zoom))
        : difference(actual, expected);
      const message = `${label}, showing world ${view.world}: ${wrong}. Last drawn: ${JSON.stringify(lastDraw)}`;
      const wasStale = surface.observer.isStale;
      const isByEdges = wrong && !staleSquare(actual, expected);
      if (wrong) throw Object.assign(new Error(message), { pictures: { actual, expected }, wasStale, isByEdges });
      tally.comparisons++;
    }
  } finally {
    twin.destroy();
  }
}
