import type { Bytes } from './bytes';

/** One channel of a JPEG, and what the scans so far have said of it. */
export interface Component {
  id: number;
  /** Its blocks in each unit of an interleaved scan. */
  across: number;
  down: number;
  /** For each of a block's 64 coefficients, whether its last bit has come. */
  finished: boolean[];
  /** For each block of a progressive file, a bit for each coefficient that isn't zero, in two words. */
  nonZero: number[];
}

export interface HuffmanTable {
  /** How many codes have each length, from 1 to 16 bits. */
  counts: Bytes;
  symbols: Bytes;
}

export interface Frame {
  width: number;
  height: number;
  isProgressive: boolean;
  components: Component[];
}

interface Picture extends Frame {
  /** By the byte that names each in the file: 0x00 and up for a block's mean, 0x10 and up for its detail. */
  tables: Map<number, HuffmanTable>;
  restartInterval: number;
}

interface Channel {
  component: Component;
  meanTable?: HuffmanTable;
  detailTable?: HuffmanTable;
}

/** Steps over the coded blocks of one scan (ITU T.81, annexes F and G), without working out any pixel. */
export class JpegScan {
  private readonly channels: Channel[];
  /** The range of coefficients that it holds. */
  private readonly first: number = 0;
  private readonly last: number = 63;
  /** Whether it adds a bit to coefficients that an earlier scan began, and whether it has their last bit. */
  private readonly isRefining: boolean = false;
  private readonly isFinal: boolean = true;
  private byte = 0;
  private bitsLeft = 0;
  /** How many blocks are still to come that have no new coefficient. */
  private emptyBlocks = 0;

  constructor(
    private readonly file: DataView,
    private at: number,
    header: Bytes,
    private readonly picture: Picture,
  ) {
    this.channels = Array.from({ length: header[0] }, (_, index) => {
      const [id, tables] = header.subarray(1 + 2 * index);
      const component = picture.components.find((each) => each.id === id);
      if (!component) throw new RangeError('A scan names a channel that the picture lacks.');
      const [meanTable, detailTable] = [tables >> 4, 0x10 | (tables & 15)].map((name) => picture.tables.get(name));
      return { component, meanTable, detailTable };
    });
    if (!picture.isProgressive) return;
    const [first, last, bits] = header.subarray(-3);
    [this.first, this.last, this.isRefining, this.isFinal] = [first, last, bits >> 4 > 0, (bits & 15) === 0];
  }

  /**
   * Gives the place where the scan ends.
   * @throws RangeError if its data ends before its last block.
   */
  skip(): number {
    const { channels, picture } = this;
    const units = this.countUnits();
    for (let unit = 0; unit < units; unit++) {
      if (picture.restartInterval > 0 && unit > 0 && unit % picture.restartInterval === 0) this.restart();
      for (const channel of channels) {
        const blocks = channels.length > 1 ? channel.component.across * channel.component.down : 1;
        for (let block = 0; block < blocks; block++) this.skipBlock(channel, unit);
      }
    }
    if (this.isFinal) for (const { component } of channels) component.finished.fill(true, this.first, this.last + 1);
    return this.at;
  }

  /** A scan of one channel goes block by block. One of several takes the blocks of each that cover the same area. */
  private countUnits(): number {
    const { width, height, components } = this.picture;
    const { across, down } = this.channels.length > 1 ? { across: 1, down: 1 } : this.channels[0].component;
    const unitWidth = (8 * Math.max(...components.map((each) => each.across))) / across;
    const unitHeight = (8 * Math.max(...components.map((each) => each.down))) / down;
    return Math.ceil(width / unitWidth) * Math.ceil(height / unitHeight);
  }

  private restart(): void {
    while (this.file.getUint16(this.at) === 0xffff) this.at++;
    if ((this.file.getUint16(this.at) & 0xfff8) !== 0xffd0) throw new RangeError('A restart marker is missing.');
    this.at += 2;
    this.bitsLeft = this.emptyBlocks = 0;
  }

  private skipBlock(channel: Channel, block: number): void {
    if (this.first === 0) this.readBits(this.isRefining ? 1 : this.readSymbol(channel.meanTable));
    if (this.last === 0) return;
    const { nonZero } = channel.component;
    let index = Math.max(this.first, 1);
    while (this.emptyBlocks === 0 && index <= this.last) {
      const symbol = this.readSymbol(channel.detailTable);
      const [zeros, size] = [symbol >> 4, symbol & 15];
      if (size === 0 && zeros < 15) {
        this.emptyBlocks = this.picture.isProgressive ? 2 ** zeros + this.readBits(zeros) : 1;
        break;
      }
      this.readBits(size);
      index = this.isRefining ? this.refine(nonZero, block, index, zeros) : index + zeros;
      if (size > 0 && this.picture.isProgressive) nonZero[2 * block + (index >> 5)] |= 1 << (index & 31);
      index++;
    }
    if (this.emptyBlocks === 0) return;
    if (this.isRefining) this.refine(nonZero, block, index, Infinity);
    this.emptyBlocks--;
  }

  /** Passes a number of zero coefficients, and gives the index of the next. Each other one on the way takes a bit. */
  private refine(nonZero: number[], block: number, index: number, zeros: number): number {
    for (; index <= this.last; index++) {
      if (nonZero[2 * block + (index >> 5)] & (1 << (index & 31))) this.readBits(1);
      else if (zeros-- === 0) break;
    }
    return index;
  }

  private readSymbol(table: HuffmanTable | undefined): number {
    if (!table) throw new RangeError('A scan names a table that the file lacks.');
    // Codes of one length are consecutive numbers, so `rank` counts from the first code of the current length.
    let [rank, shorterCodes] = [0, 0];
    for (const count of table.counts) {
      rank = 2 * rank + this.readBits(1);
      if (rank < count) return table.symbols[shorterCodes + rank];
      rank -= count;
      shorterCodes += count;
    }
    throw new RangeError('A code is not in its table.');
  }

  private readBits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++) {
      if (this.bitsLeft === 0) {
        this.byte = this.file.getUint8(this.at++);
        // A data byte of 0xff is followed by a zero. Anything else makes it a marker.
        if (this.byte === 0xff && this.file.getUint8(this.at++) !== 0) throw new RangeError('A scan ends early.');
        this.bitsLeft = 8;
      }
      value = 2 * value + ((this.byte >> --this.bitsLeft) & 1);
    }
    return value;
  }
}
