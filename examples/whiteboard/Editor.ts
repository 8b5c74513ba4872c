import type { Engine } from 'oriel/core';
import { Camera2D, CameraControls, CanvasLayer, editText, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, EventEmitter, type PointData } from 'pixi.js';
import { isMovable, type Board } from './model/Board';
import { CARD_SIZE, type Card } from './model/Card';
import { Connector } from './model/Connector';
import { History } from './model/History';
import { Selection } from './model/Selection';
import { PAPER } from './theme';

export type Tool = 'select' | 'connect' | 'pen';

export const ZOOM_LIMITS = { minZoom: 0.02, maxZoom: 8 };

/** The board with its main view, and the commands that the pointer, the keys and the toolbar share. */
export class Editor extends EventEmitter<{ tool: []; status: [text: string] }> {
  readonly camera = new Camera2D();
  readonly viewport: Viewport;
  readonly view: ViewportContainer;
  readonly selection = new Selection();
  readonly history: History;
  /** For marks that move with the board, but that the minimap, the thumbnails and exports must not show. */
  readonly marks = new Container({ eventMode: 'none' });
  private currentTool: Tool = 'select';

  constructor(
    readonly engine: Engine,
    readonly board: Board,
  ) {
    super();
    const viewport = (this.viewport = new Viewport({ world: board, camera: this.camera }));
    viewport.hitTolerance = { mouse: 4, pen: 6, touch: 12 };
    viewport.addLayer(new CanvasLayer({ world: this.marks, parallax: 1 }));
    new CameraControls(viewport, { drag: ['middle'], wheel: 'pan', ...ZOOM_LIMITS });
    this.view = new ViewportContainer({ engine, viewport, width: 1, height: 1, label: 'board', clearColor: PAPER });
    this.history = new History(board).on('change', () => this.selection.refresh());
  }

  get tool(): Tool {
    return this.currentTool;
  }

  set tool(tool: Tool) {
    this.currentTool = tool;
    // The pen draws over everything, so nothing answers it.
    this.board.interactiveChildren = tool !== 'pen';
    this.viewport.input.cursor = tool === 'select' ? undefined : 'crosshair';
    if (tool !== 'select') this.selection.set([]);
    this.emit('tool');
  }

  /** In the middle of the view, ready to be typed into. */
  addCard(): Promise<void> {
    const { board, camera } = this;
    const position = { x: camera.position.x - CARD_SIZE.width / 2, y: camera.position.y - CARD_SIZE.height / 2 };
    const card = board.createCard('task', 'New step', { x: Math.round(position.x), y: Math.round(position.y) });
    this.history.record([card], () => board.put(card));
    this.tool = 'select';
    this.selection.set([card]);
    return this.editCaption(card);
  }

  async editCaption(card: Card): Promise<void> {
    const { box, caption } = card;
    const { text } = caption;
    const edit = this.history.begin([card]);
    const onInput = (): void => {
      card.resize(box);
      this.selection.refresh();
    };
    // The view leaves out text that is too small to read.
    if (this.camera.zoom < 0.5) this.camera.zoomAt(this.camera.toView(box), 0.5);
    const edited = await editText(this.engine, caption, { container: this.view, onInput });
    if (edited === null || edited === text) edit.cancel();
    else edit.commit();
  }

  connect(from: Card, to: Card): void {
    const { board } = this;
    if (from === to || board.connectors.children.some((each) => each.from === from && each.to === to)) return;
    const connector = new Connector(from, to);
    this.history.record([connector], () => board.put(connector));
  }

  moveSelectionBy({ x, y }: PointData): void {
    const items = this.selection.items.filter(isMovable);
    if (items.length === 0) return;
    this.history.record(items, () => items.forEach((item) => item.moveTo({ x: item.x + x, y: item.y + y })));
  }

  removeSelection(): void {
    const items = this.board.withConnectors(this.selection.items);
    if (items.length > 0) this.history.record(items, () => items.forEach((item) => item.removeFromParent()));
  }
}
