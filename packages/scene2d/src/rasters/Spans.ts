/** Hands out stretches of a length, and takes them back. */
export class Spans {
  /** What is free, in order, and never two that touch. */
  private readonly gaps: { start: number; end: number }[];

  constructor(private readonly length: number) {
    this.gaps = [{ start: 0, end: length }];
  }

  get isUnused(): boolean {
    return this.gaps[0]?.start === 0 && this.gaps[0].end === this.length;
  }

  /** Returns where the stretch starts, or −1 if there is no room. */
  take(size: number): number {
    const { gaps } = this;
    for (let at = 0; at < gaps.length; at++) {
      const { start, end } = gaps[at];
      if (end - start < size) continue;
      if ((gaps[at].start += size) === end) gaps.splice(at, 1);
      return start;
    }
    return -1;
  }

  giveBack(start: number, size: number): void {
    const { gaps } = this;
    const gap = { start, end: start + size };
    let at = gaps.findLastIndex((other) => other.start < start) + 1;
    if (gaps[at]?.start === gap.end) gap.end = gaps.splice(at, 1)[0].end;
    if (gaps[at - 1]?.end === start) gap.start = gaps.splice(--at, 1)[0].start;
    gaps.splice(at, 0, gap);
  }
}
