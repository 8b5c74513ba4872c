import type { Container, WebGPURenderer } from 'pixi.js';
import { describeNode } from '../../common/describeNode';
import type { Hooks } from '../../common/Hooks';
import { hookCustomDraws } from './hookCustomDraws';

/** What the device made of a drawing. It says so some time after. */
export interface Verdict {
  /** Why it refused the drawing, or a part that belongs to no one node. Null if it did not. */
  refusal: string | null;
  /** Whether a careful drawing left out any node. */
  hasRefusedNodes: boolean;
}

/**
 * WebGPU drops all of a command buffer for one invalid command, and tells of it only later. This hears of that. In a
 * careful drawing it gives each node that might be refused a command buffer of its own, so that the rest is drawn, and
 * the error can be traced to the node.
 */
export class Validation {
  /** The answers that the careful drawing which is under way has yet to get. Null outside one. */
  private answers: Promise<boolean>[] | null = null;
  /** The nodes whose commands are being recorded, outermost first. */
  private readonly open: (Container | undefined)[] = [];
  private readonly reported = new WeakSet<Container>();

  constructor(
    private readonly renderer: WebGPURenderer,
    hooks: Hooks,
    private readonly report: (message: string) => void,
  ) {
    hookCustomDraws(renderer, hooks, (node, draw) => {
      this.begin(node);
      draw();
      this.end();
    });
    const { filter } = renderer;
    if (!filter) return;
    hooks.before(filter, 'push', ([{ container, renderables }]) => this.begin(container ?? renderables?.[0]));
    hooks.after(filter, 'pop', () => this.end());
    hooks.around(filter, 'generateFilteredTexture', (proceed) => {
      this.begin(undefined);
      const texture = proceed();
      this.end();
      return texture;
    });
  }

  /** Runs `drawing`, and resolves with what the device made of it. */
  watch(isCareful: boolean, drawing: () => void): Promise<Verdict> {
    const { device } = this.renderer.gpu;
    const outer = this.answers;
    const answers: Promise<boolean>[] = [];
    const depth = this.open.length;
    let refusal: Promise<string | null>;
    this.answers = isCareful ? answers : null;
    device.pushErrorScope('validation');
    try {
      drawing();
    } finally {
      // A drawing that threw has left these open.
      for (const _ of this.open.splice(depth)) void this.popError();
      this.answers = outer;
      refusal = this.popError();
    }
    return Promise.all([refusal, ...answers]).then(([message, ...areRefused]) => ({
      refusal: message,
      hasRefusedNodes: areRefused.includes(true),
    }));
  }

  private begin(node: Container | undefined): void {
    if (!this.answers) return;
    this.submitSoFar();
    this.renderer.gpu.device.pushErrorScope('validation');
    this.open.push(node);
  }

  private end(): void {
    if (!this.answers) return;
    this.submitSoFar();
    const node = this.open.pop();
    const answer = this.popError().then((message) => {
      if (message !== null && !(node && this.reported.has(node))) this.reportNode(node, message);
      return message !== null;
    });
    this.answers.push(answer);
  }

  private reportNode(node: Container | undefined, message: string): void {
    if (node) this.reported.add(node);
    const name = node ? describeNode(node) : 'A text with filters';
    this.report(`${name} is not drawn, since the GPU refused it. Mend its shader, geometry or textures: ${message}`);
  }

  /** Ends the command buffer, and goes on in another from the same point of the drawing. */
  private submitSoFar(): void {
    const { encoder, renderTarget, renderPipes, gpu } = this.renderer;
    if (!encoder.commandEncoder) return;
    renderTarget.finishRenderPass();
    renderPipes.uniformBatch['_uploadBindGroups']();
    gpu.device.queue.submit([encoder.commandEncoder.finish()]);
    encoder.commandEncoder = gpu.device.createCommandEncoder();
    const bound = renderTarget.bind(renderTarget.getBindState());
    // A new pass starts with a stencil reference of 0, which inside a mask is the wrong one.
    encoder.setStencilReference(renderTarget.getGpuRenderTarget(bound).stencilReference);
  }

  private popError(): Promise<string | null> {
    // It rejects only when the device is gone, and then everything is drawn anew.
    return this.renderer.gpu.device.popErrorScope().then(
      (error) => error?.message ?? null,
      () => null,
    );
  }
}
