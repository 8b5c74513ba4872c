import type { Pass, Surface } from '@oriel/core';
import { Matrix, type Container, type Graphics } from 'pixi.js';
import { clearBox, emptyBox, mapBox, overlaps, padBox, setBox, type Box } from '../common/box';
import { addShapes } from '../pixi/graphicsKind';
import { kindOf } from '../pixi/nodeKinds';
import { isExcluded, isVisibleItself, raiseViewFlag, roundsAll, transformOf } from '../pixi/nodeState';
import { isAlive } from '../pixi/nodeTextures';
import { updatePipeData } from '../pixi/pipeData';
import { placeLooseNode, placeLooseRoot, type PlacedGroup } from '../pixi/renderGroups';
import { readPrimitives, shapesOf, type Shape } from '../pixi/shapes';
import { ListBuilder } from '../render/ListBuilder';
import { hasDetailRange, isLeftOut } from '../world/detailRanges';
import { Edges, needsSamples } from '../world/Edges';
import { edgesOfPipe } from '../world/edgesOf';
import { DEFAULT_LAYERS, getVisibilityLayers } from '../world/visibilityLayers';
import { isDrawable, marginOf, onGrid, placementIn, type Canvas } from './Canvas';

/** One drawing of an inert tree. Nothing will ask what has changed in it, so it gets no records, hooks or index. */
export class InertDrawing {
  private readonly canvas: Canvas;
  private readonly placement: Matrix;
  private readonly group: PlacedGroup | null;
  private readonly view: Box;
  private readonly box = emptyBox();
  /** What is in view, in order. */
  private readonly drawn: { node: Container; shapes: Shape[] | null }[] = [];
  private readonly edges = new Edges();
  private piped = 0;

  /** Looks over the tree, so it belongs in a `prepare`. */
  constructor(
    canvas: Canvas,
    private readonly surface: Surface,
  ) {
    const { world } = (this.canvas = onGrid(canvas, surface));
    const { pixelSize, scale } = surface.grid;
    const placement = (this.placement = placementIn(this.canvas, new Matrix()));
    const view = setBox(emptyBox(), 0, 0, pixelSize.width / scale, pixelSize.height / scale);
    this.view = padBox(view, marginOf(placement, scale));
    this.group = isVisibleItself(world) && isDrawable(placement) ? placeLooseRoot(world, placement) : null;
    this.edges.isCounting = true;
    if (this.group) this.visit(world, DEFAULT_LAYERS, canvas.cullMask ?? -1);
    surface.painter.isMultisampled = this.needsSamples;
  }

  draw(pass: Pass): void {
    const { engine, grid } = this.surface;
    const hasSmoothShapes = pass.hasSmoothShapes && !roundsAll(engine.renderer);
    pass.noteWorld(!hasSmoothShapes || this.needsSamples);
    if (!this.group) return;
    pass.trees.push(this.canvas.world);
    const still = { cullMask: -1, listKey: 0, isCheck: false, isInMotion: false, isZooming: false };
    const builder = new ListBuilder(engine, {
      ...still,
      scale: grid.scale,
      pixelSize: grid.pixelSize,
      hasSmoothShapes,
    });
    const draw = (): void =>
      builder.drawGroup(this.group!, (painter, list) => {
        for (const { node, shapes } of this.drawn) {
          if (painter.addOnce(node, shapes)) continue;
          updatePipeData(node, engine.renderer, true);
          list.addContent(node);
          raiseViewFlag(node);
        }
      });
    pass.onGrid(() => pass.executeOwn(draw));
  }

  private get needsSamples(): boolean {
    return needsSamples(this.edges.under(this.placement), this.surface.grid.scale);
  }

  private visit(node: Container, inheritedLayers: number, inheritedMask: number): void {
    const layers = getVisibilityLayers(node) || inheritedLayers;
    const cullMask = hasDetailRange(node) && isLeftOut(node, this.canvas) ? 0 : inheritedMask;
    this.addContent(node, (layers & cullMask) !== 0);
    for (const child of node.children) {
      if (!isVisibleItself(child) || isExcluded(child)) continue;
      placeLooseNode(child, node);
      this.visit(child, layers, cullMask);
    }
  }

  private addContent(node: Container, isShown: boolean): void {
    const { box } = this;
    const { renderer } = this.surface.engine;
    const kind = kindOf(node);
    if (!kind || !isAlive(node)) return;
    const shapes = kind.shapesOf ? shapesOf(node as Graphics, readPrimitives) : null;
    if (shapes) addShapes(shapes, clearBox(box));
    else {
      kind.measure(node, clearBox(box), renderer);
      // Counted even if it is left out, as in a view, so that the tiles of one picture are drawn alike.
      this.edges.set(this.piped++, edgesOfPipe(node));
    }
    mapBox(box, mapBox(box, box, transformOf(node)), this.placement);
    if (isShown && overlaps(box, this.view)) this.drawn.push({ node, shapes });
  }
}
