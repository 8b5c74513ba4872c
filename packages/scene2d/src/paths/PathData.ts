import { addBox, emptyBox, type Box } from '../common/box';
import { addSvgArc } from './arcs';
import { addPoint, Contour } from './Contour';
import { readCommands, type Command } from './readCommands';

/** The contours of SVG path data, to which more can be added. */
export class PathData {
  readonly contours: Contour[] = [];
  /** Around all of its points, control points included. */
  readonly box = emptyBox();
  /** The last control point, and the kind of curve that it is of, for the short forms that mirror it. */
  private control = { letter: '', x: 0, y: 0 };

  /**
   * Adds nothing if the text is bad.
   * @returns A box around each fill and each line that this has changed, apart from the width of the stroke.
   */
  add(text: string): { fill: Box; line: Box } {
    const { contours } = this;
    const commands = readCommands(text, contours.length > 0);
    const first = Math.max(contours.length - 1, 0);
    // The last steps before a new piece are flattened otherwise than they were at the end.
    const kept = Math.max((contours.at(-1)?.stretches.length ?? 0) - 2, 0);
    const isLastUntouched = contours.length > 0 && (contours[first].isClosed || /m/i.test(commands[0]?.[0] ?? 'm'));
    for (const command of commands) this.run(command);

    const fill = emptyBox();
    const line = emptyBox();
    for (let index = isLastUntouched ? first + 1 : first; index < contours.length; index++) {
      const { stretches, isClosed, numbers } = contours[index];
      for (let at = index === first ? kept : 0; at < stretches.length; at++) addBox(line, stretches[at]);
      if (isClosed) addBox(line, stretches[0]);
      if (stretches.length > 0) addPoint(fill, numbers[0], numbers[1]);
    }
    addBox(this.box, addBox(fill, line));
    return { fill, line };
  }

  private run([given, ...numbers]: Command): void {
    const { contours } = this;
    const letter = given.toUpperCase();
    let contour = contours[contours.length - 1];
    const [x, y] = contour ? [contour.x, contour.y] : [0, 0];
    if (given !== letter) {
      for (let at = letter === 'A' ? 5 : 0; at < numbers.length; at++)
        numbers[at] += letter === 'V' || at % 2 === +(letter !== 'A') ? y : x;
    }
    const isMirrored = this.control.letter === (letter === 'S' ? 'C' : 'Q');
    if (letter === 'S' || letter === 'T')
      numbers.unshift(...(isMirrored ? [2 * x - this.control.x, 2 * y - this.control.y] : [x, y]));
    const [a, b, c, d, e, f] = numbers;
    this.control.letter = '';

    if (letter === 'M') return void contours.push(new Contour(a, b));
    if (letter === 'Z') return void (contour.isClosed || contour.close());
    if (contour.isClosed) contours.push((contour = new Contour(x, y)));
    if (letter === 'A') addSvgArc(contour, numbers);
    else if (letter === 'C' || letter === 'S') {
      contour.curveTo(a, b, c, d, e, f);
      this.control = { letter: 'C', x: c, y: d };
    } else if (letter === 'Q' || letter === 'T') {
      contour.quadraticTo(a, b, c, d);
      this.control = { letter: 'Q', x: a, y: b };
    } else contour.lineTo(letter === 'V' ? x : a, letter === 'H' ? y : letter === 'V' ? a : b);
  }
}
