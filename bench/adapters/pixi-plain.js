// PixiJS as its tutorials have it: one stage, masked panels, everything rendered in every frame.
import { Container, Graphics, Rectangle, WebGLRenderer } from 'pixi.js';
import { HEIGHT, THUMBNAIL_SIZE, WIDTH } from '../workloads/definitions.js';
import { buildMixedWorld, buildShapeNodes, buildSpriteWorlds } from './pixiScenes.js';

export async function createRenderer(host, options) {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, antialias: false, ...options });
  host.append(renderer.canvas);
  return renderer;
}

const rectangle = ({ width, height }, color) => new Graphics().rect(0, 0, width, height).fill(color);

const addPanel = (parent, { x, y }) => parent.addChild(new Container({ x, y }));

const renderStage = (renderer, stage) => () => {
  renderer.render(stage);
  return [renderer.gl];
};

export async function createSpriteView(host, scene) {
  const { panels } = scene;
  const renderer = await createRenderer(host, { background: panels[0].background });
  const { worlds, edits } = buildSpriteWorlds(scene);
  const stage = new Container();
  if (panels.length === 1) stage.addChild(worlds[0]);
  else {
    panels.forEach((panel, index) => {
      const node = addPanel(stage, panel);
      node.addChild(rectangle(panel, panel.background));
      node.mask = node.addChild(rectangle(panel, 'white'));
      node.addChild(worlds[index]);
    });
  }
  return { ...edits, pan: (x, y) => worlds[0].position.set(-x, -y), render: renderStage(renderer, stage) };
}

export async function createMixedView(host, scene) {
  const renderer = await createRenderer(host, { background: scene.background });
  const { world, edits } = buildMixedWorld(scene);
  const stage = new Container();
  scene.panels.reduce(addPanel, stage).addChild(world);
  return { ...edits, render: renderStage(renderer, stage) };
}

export async function createThumbnailer(host) {
  const renderer = await createRenderer(host);
  const frame = new Rectangle(0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
  return (shapes) => {
    const target = buildShapeNodes(shapes);
    const { pixels } = renderer.extract.pixels({ target, frame, antialias: true });
    target.destroy({ children: true, context: true });
    return pixels;
  };
}
