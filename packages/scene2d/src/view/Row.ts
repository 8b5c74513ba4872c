/** Hands out the same items in the same order on each turn, and releases those that a turn no longer asked for. */
export class Row<T extends { release(): void }> {
  readonly items: T[] = [];
  private used = 0;
  private turn = -1;

  constructor(private readonly create: () => T) {}

  next(turn: number): T {
    this.begin(turn);
    return (this.items[this.used++] ??= this.create());
  }

  begin(turn: number): void {
    if (turn === this.turn) return;
    if (this.items.length > this.used) for (const item of this.items.splice(this.used)) item.release();
    this.turn = turn;
    this.used = 0;
  }

  release(): void {
    for (const item of this.items.splice(0)) item.release();
    this.used = 0;
  }
}
