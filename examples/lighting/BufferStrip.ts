import { AttachmentViewer, type AttachmentViewerOptions } from 'oriel/core';
import type { LightingStages } from 'oriel/lighting';
import { Container, Text } from 'pixi.js';

const GAP = 4;
export const BUFFER_COUNT = 6;

/** The buffers behind the picture, one below another. */
export class BufferStrip extends Container {
  private readonly viewers: AttachmentViewer[] = [];

  constructor({ gbuffer, light }: LightingStages) {
    super();
    const buffers: Record<string, AttachmentViewerOptions> = {
      Colour: { target: gbuffer, attachment: 'color' },
      'Normal, height': { target: gbuffer, attachment: 'normal', range: [-1, 1] },
      'Metallic, roughness': { target: gbuffer, attachment: 'metallicRoughness' },
      Emissive: { target: gbuffer, attachment: 'emissive' },
      'Diffuse light': { target: light, attachment: 'diffuse', range: [0, 1.5] },
      'Specular light': { target: light, attachment: 'specular', range: [0, 2] },
    };
    const style = {
      fontFamily: 'system-ui, sans-serif',
      wordWrap: true,
      fill: 'white',
      stroke: { color: 'black', width: 3, join: 'round' },
    } as const;
    for (const [text, options] of Object.entries(buffers)) {
      this.viewers.push(new AttachmentViewer(options));
      this.addChild(new Container({ children: [this.viewers.at(-1)!, new Text({ text, style, x: 4, y: 2 })] }));
    }
  }

  layOut(width: number, height: number): void {
    const step = Math.floor(height / BUFFER_COUNT);
    this.viewers.forEach((viewer, at) => {
      viewer.setSize(width - GAP * 2, step - GAP);
      const { style } = viewer.parent!.getChildAt<Text>(1);
      Object.assign(style, { fontSize: width < 80 ? 8 : 11, wordWrapWidth: width - GAP * 4 });
      viewer.parent!.position.set(GAP, at * step + GAP);
    });
  }
}
