import { Texture, type Container, type TextureSource } from 'pixi.js';
import { visitShown, visitSources } from '../pixi/treeSources';
import type { Engine } from './Engine';
import { RenderTarget } from './RenderTarget';

/** A node that makes its render target only when something is about to show it has a method of this name. */
export const CREATE_TARGET = Symbol('oriel.createTarget');

type TargetOwner = Container & { [CREATE_TARGET]?(engine: Engine): void };

/**
 * Brings up to date the pictures that the program is about to render or extract itself. Only those that wait to be
 * shown, or whose memory was freed, are drawn: any other target is drawn when its own mode says.
 */
export function drawShownTargets(engine: Engine, subject: Container | Texture): void {
  if (engine.isDrawing || (engine.targetsCreated === 0 && !engine.hasTargetOwners)) return;
  const shown = new Set<RenderTarget | undefined>();
  let last: TextureSource | undefined;
  const note = (source: TextureSource): void => {
    if (source !== last) shown.add(RenderTarget.of((last = source)));
  };
  if (subject instanceof Texture) note(subject.source);
  else {
    visitShown(subject, (node: TargetOwner) => {
      node[CREATE_TARGET]?.(engine);
      visitSources(node, note);
    });
  }
  for (const target of shown) {
    if (target?.engine === engine && (target.schedule.shown === 'on-demand' || target.storage.isFreed))
      target.ensureDrawn();
  }
}
