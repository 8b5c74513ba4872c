import { Container, RenderGroup, VERSION, ViewContainer } from 'pixi.js';

/** The versions that Oriel is tested with. The package's peer range says the same. */
const TESTED = /^8\.23\.\d+$/;
export const PIXI_RANGE = '~8.23.0';

/** Changes are found through Pixi's internals. With other ones, pictures would go stale with no error. */
export function checkPixi(): void {
  const remedy = `Install pixi.js@"${PIXI_RANGE}".`;
  if (!TESTED.test(VERSION)) throw new Error(`Oriel doesn't work with pixi.js ${VERSION}. ${remedy}`);

  const needs: [owner: string, object: object, members: string[]][] = [
    [
      'Container',
      new Container(),
      ['_onUpdate', '_didContainerChangeTick', '_didViewChangeTick', 'collectRenderables'],
    ],
    ['ViewContainer', ViewContainer.prototype, ['onViewUpdate']],
    ['RenderGroup', RenderGroup.prototype, ['onChildUpdate', 'onChildViewUpdate', 'addChild', 'removeChild']],
  ];
  for (const [owner, object, members] of needs) {
    const missing = members.find((member) => !(member in object));
    if (missing)
      throw new Error(`This build of pixi.js ${VERSION} lacks ${owner}.${missing}, which Oriel needs. ${remedy}`);
  }
}
