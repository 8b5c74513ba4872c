import type { Container, Renderer } from 'pixi.js';
import type { Box } from '../common/box';
import type { Scan, Snapshot } from '../common/Snapshot';
import type { Drawing } from '../paths/Drawing';
import type { Shape } from '../primitives/box';

/** What one of Pixi's render pipes reads from a node when it draws it. */
export interface NodeKind<T extends Container = Container> {
  /** Adds every value that its picture depends on, other than its transform, colour and effects. */
  describe(node: T, snapshot: Snapshot, renderer: Renderer): void;
  /** Sets `out`, which starts empty, around all that it draws and all that Pixi counts as its bounds. */
  measure(node: T, out: Box, renderer: Renderer, outline?: readonly Shape[] | Drawing | null): void;
  /** What it draws, if that is nothing but boxes. */
  shapesOf?(node: T): Shape[] | null;
  /** What it draws, if that is fills and strokes. */
  drawingOf?(node: T, scan: Scan): Drawing | null;
  /** Whether it can change, and move, without Pixi flagging it. */
  isPolled?(node: T): boolean;
  /** Whether its picture can, but a view need look only while it sees the node. */
  isPolledInView?: boolean;
  isSprite?: boolean;
  isUnknown?: boolean;
}
