import { Board } from './Board';
import { KINDS, type Kind } from './Card';
import { Connector } from './Connector';

const TEXTS: Record<Kind, string[]> = {
  trigger: ['An order comes in', 'Every Monday at nine', 'A form is sent'],
  task: ['Check the stock and the address', 'Add up the week', 'Look for duplicates'],
  decision: ['Can all of it ship today?', 'Are sales down?', 'Is the customer new?'],
  data: ['Save the invoice', 'Write the report', 'Update the account'],
  message: ['Tell the customer', 'Mail the team', 'Send a welcome'],
};
const KIND_ORDER = Object.keys(KINDS) as Kind[];
const [ACROSS, DOWN, STAGGER] = [260, 180, 40];

/** Rows of flows with five steps each, in which a decision also leads to the flow below. */
export function createSample(count: number): Board {
  const board = new Board();
  const columns = KIND_ORDER.length * Math.ceil(Math.sqrt(count) / KIND_ORDER.length);
  const cards = Array.from({ length: count }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const kind = KIND_ORDER[at % KIND_ORDER.length];
    const position = { x: column * ACROSS, y: row * DOWN + (column % 2) * STAGGER };
    return board.put(board.createCard(kind, TEXTS[kind][row % TEXTS[kind].length], position));
  });
  cards.forEach((card, at) => {
    const kind = KIND_ORDER[at % KIND_ORDER.length];
    const next = [kind !== 'message' && cards[at + 1], kind === 'decision' && cards[at + columns + 1]];
    for (const other of next) if (other) board.put(new Connector(card, other));
  });
  return board;
}
