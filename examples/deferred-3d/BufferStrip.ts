import { AttachmentViewer, type AttachmentViewerOptions, type RenderTarget } from 'oriel/core';
import { Container, Text } from 'pixi.js';
import type { Eye } from './Eye';

const COLUMNS = 5;
const GAP = 8;
const CAPTION_HEIGHT = 20;

/** A captioned viewer for each buffer of the pipeline. */
export class BufferStrip extends Container {
  private readonly viewers: AttachmentViewer[];

  constructor({ gbuffer: target, openness }: Eye, shadowMap: RenderTarget) {
    super();
    const views: Record<string, AttachmentViewerOptions> = {
      Colour: { target },
      Normal: { target, attachment: 'normal', mode: 'normal' },
      'Metallic, roughness': { target, attachment: 'surface' },
      UV: { target, attachment: 'uv' },
      Position: { target, attachment: 'position', range: [-4, 4] },
      Emissive: { target, attachment: 'emissive' },
      Depth: { target, attachment: 'depth', range: [0.88, 1] },
      'Material (stencil)': { target, attachment: 'stencil' },
      Occlusion: { target: openness },
      'Shadow map': { target: shadowMap },
    };
    this.viewers = Object.entries(views).map(([text, options]) => {
      const viewer = new AttachmentViewer({ ...options, y: CAPTION_HEIGHT });
      const caption = new Text({ text, y: 3, style: { fill: '#8f97a6', fontSize: 12, fontFamily: 'system-ui' } });
      this.addChild(new Container({ children: [caption, viewer] }));
      return viewer;
    });
  }

  /** Lays the viewers out in two rows across `width`, and returns the height that they take. */
  fit(width: number): number {
    const stride = Math.floor((width - GAP) / COLUMNS);
    const [tileWidth, tileHeight] = [stride - GAP, Math.round(stride * 0.45)];
    this.viewers.forEach((viewer, index) => {
      viewer.setSize(Math.min(tileWidth, (tileHeight * viewer.texture.width) / viewer.texture.height), tileHeight);
      viewer.parent!.position.set(
        GAP + (index % COLUMNS) * stride,
        Math.floor(index / COLUMNS) * (tileHeight + CAPTION_HEIGHT),
      );
    });
    return 2 * (tileHeight + CAPTION_HEIGHT) + GAP;
  }
}
