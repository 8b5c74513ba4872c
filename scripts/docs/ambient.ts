// The variables that snippets in the manual and in `@example` comments take for granted.
import type { Engine, Pass, RenderTarget, ShaderPass, ShaderSource } from 'oriel/core';
import type { BuiltScene, PreviewService } from 'oriel/editor-preview';
import type { LitSprite } from 'oriel/lighting';
import type * as scene2d from 'oriel/scene2d';
import type { Application, Bounds, Container, Geometry, Shader, Spritesheet, Texture } from 'pixi.js';

type Action = (...args: unknown[]) => void;

declare global {
  const engine: Engine, pass: Pass, target: RenderTarget, gbuffer: RenderTarget;
  const dim: ShaderPass, metal: ShaderPass, source: ShaderSource;
  const previews: PreviewService, scene: BuiltScene;

  const viewport: scene2d.Viewport, game: scene2d.Viewport, editor: scene2d.Viewport, root: scene2d.Viewport;
  const minimap: scene2d.Viewport, terminal: scene2d.Viewport;
  const panel: scene2d.ViewportContainer, camera: scene2d.Camera2D, editorWindow: scene2d.EmbeddedWindow;
  const watch: scene2d.MarkerWatch, batcher: scene2d.CustomBatcher;

  const app: Application;
  const world: Container, level: Container, stage: Container, ui: Container, form: Container, items: Container;
  const hills: Container, gizmos: Container, handles: Container, meshes: Container, strokes: Container[];
  const icon: Container, button: Container, shape: Container, scoreText: Container, waveform: Container;
  const car: Container, crate: Container;
  const hero: LitSprite & { health: number }, coin: LitSprite, flame: LitSprite;
  const texture: Texture, floor: Texture, floorNormals: Texture, ramp: Texture, sheet: Spritesheet;
  const geometry: Geometry, shader: Shader;
  class Waveform extends Container {
    revision: number;
    bounds: Bounds;
    palette: Texture;
  }

  const context: CanvasRenderingContext2D, image: HTMLImageElement, bar: HTMLProgressElement;
  const picked: File, drop: DragEvent;

  const model: { changed: boolean; revision: number };
  const samples: { version: number; revision: number; geometry: Geometry };
  const selection: { clear: Action; remove: Action };
  const x: number, y: number, cullMask: number, METAL: number;
  const isVisible: boolean, hasUnsavedEdits: boolean;
  const file: string, text: string, problems: string[], unsaved: Map<string, string>;
  const bytes: Uint8Array, error: unknown;

  const closeMenu: Action, removeSelection: Action;
  const highlight: Action, unhighlight: Action, layOut: Action, layOutHud: Action, place: Action, moveSound: Action;
  const show: Action, showProblem: Action, refreshRow: Action, inspect: Action;
  function parseTiles(bytes: Uint8Array): number[][];
  function buildRow(row: number[]): Container;
  const expect: typeof import('vitest').expect;
}
