import type { Container, Renderer } from 'pixi.js';
import type { Box } from '../common/box';
import type { Snapshot } from '../common/Snapshot';
import type { Shape } from '../primitives/box';

/** What one of Pixi's render pipes reads from a node when it draws it. */
export interface NodeKind<T extends Container = Container> {
  /** Adds every value that its picture depends on, other than its transform, colour and effects. */
  describe(node: T, snapshot: Snapshot, renderer: Renderer): void;
  /** Sets `out`, which starts empty, around all that it draws and all that Pixi counts as its bounds. */
  measure(node: T, out: Box, renderer: Renderer, shapes?: readonly Shape[] | null): void;
  /** After `measure`: boxes around all that it draws, where those cover much less than one box would. */
  outlineBoxesOf?(node: T, renderer: Renderer): Box[] | null;
  shapesOf?(node: T): Shape[] | null;
  /** Whether it can change, and move, without Pixi flagging it. */
  isPolled?(node: T): boolean;
  /** Whether its picture can, but a view need look only while it sees the node. */
  isPolledInView?: boolean;
  isSprite?: boolean;
  isUnknown?: boolean;
}
