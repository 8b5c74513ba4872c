import { AttachmentViewer, type AttachmentViewerOptions, type RenderTarget } from 'oriel/core';
import { Container, Text, type Size } from 'pixi.js';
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

  /** The height of its two rows. */
  heightAt(width: number): number {
    return 2 * (tileAt(width).height + CAPTION_HEIGHT) + GAP;
  }

  fit(width: number): void {
    const tile = tileAt(width);
    this.viewers.forEach((viewer, index) => {
      const cell = viewer.parent!;
      viewer.setSize(Math.min(tile.width, (tile.height * viewer.texture.width) / viewer.texture.height), tile.height);
      cell.position.set(
        GAP + (index % COLUMNS) * (tile.width + GAP),
        Math.floor(index / COLUMNS) * (tile.height + CAPTION_HEIGHT),
      );
      // A caption shrinks rather than run into the next.
      const [caption] = cell.children;
      caption.scale = Math.min(tile.width / caption.getLocalBounds().width, 1);
    });
  }
}

function tileAt(width: number): Size {
  const stride = Math.floor((width - GAP) / COLUMNS);
  return { width: stride - GAP, height: Math.round(stride * 0.45) };
}
