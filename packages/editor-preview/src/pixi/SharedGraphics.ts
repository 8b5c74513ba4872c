import { Graphics, type GraphicsContext } from 'pixi.js';

/** A graphic whose context equal shapes have too. It takes a copy of its own when it is drawn into. */
export class SharedGraphics extends Graphics {
  private copy?: GraphicsContext;

  constructor(private readonly shared: GraphicsContext) {
    super(shared);
    // A third of the size of Pixi's.
    this._gpuData = {};
  }

  override destroy(...options: Parameters<Graphics['destroy']>): void {
    const { copy } = this;
    // With `true` or `{ context: true }`, Pixi would destroy the context under the other shapes.
    const [given] = options;
    const others = given === true ? { children: true } : given;
    super.destroy(others && this.context === this.shared ? { ...others, context: false } : given);
    copy?.destroy();
  }

  static {
    const name = '_callContextMethod';
    const call = Graphics.prototype[name];
    this.prototype[name] = function (this: SharedGraphics, ...args: unknown[]) {
      if (this.context === this.shared) this.context = this.copy = this.shared.clone();
      return call.apply(this, args);
    };
  }
}
