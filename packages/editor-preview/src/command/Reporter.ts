import { messageOf } from '../scene/SceneError';

export type Terminal = Pick<Console, 'log' | 'error'>;

/** File names and what files hold are shown as text, never sent to the terminal as codes. */
const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** Tells of one round over the scenes. */
export class Reporter {
  private readonly failures: string[] = [];
  private drawn = 0;
  unchanged = 0;

  constructor(private readonly terminal: Terminal) {}

  get hasFailures(): boolean {
    return this.failures.length > 0;
  }

  say(text: string): void {
    this.terminal.log(printable(text));
  }

  wrote(file: string, output: string, step: number, steps: number): void {
    this.drawn++;
    this.say(`[${step}/${steps}] ${file} → ${output}`);
  }

  /** The fault may be in a file that this one needs, in which case both are named. */
  fail(file: string, error: unknown): void {
    const message = messageOf(error);
    this.failures.push(message.startsWith(`${file}: `) ? message : `${file}: ${message}`);
  }

  finish(): void {
    for (const failure of this.failures) this.terminal.error(`Failed: ${printable(failure)}`);
    this.say(`${this.drawn} drawn, ${this.unchanged} unchanged, ${this.failures.length} failed.`);
  }
}
