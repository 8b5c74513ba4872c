import { Container } from 'pixi.js';

/** A node that draws nothing, and takes the pointer everywhere while it is visible. */
export const createShield = (): Container =>
  new Container({ label: 'Drag shield', eventMode: 'static', visible: false, hitArea: { contains: () => true } });
