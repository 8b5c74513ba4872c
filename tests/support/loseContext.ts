/** Loses the context or the device at once. The engine hears of it later, and then gets a new one. */
export function dropContext({ renderer }) {
  if (renderer.gl) renderer.context.forceContextLoss();
  else renderer.gpu.device.destroy();
}

/** Resolves when the engine has a new context or device, whose errors go to the console like those of the first. */
export async function contextRestored(engine) {
  await new Promise((resolve) => engine.once('contextrestored', resolve));
  engine.renderer.gl?.getError();
  engine.renderer.gpu?.device.addEventListener('uncapturederror', (event) => console.error(event.error.message));
}

export function loseContext(engine) {
  dropContext(engine);
  return contextRestored(engine);
}
