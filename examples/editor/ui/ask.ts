import { element } from '../../shared/dom';

/** Asks in a modal dialog. The first choice has the focus, so it should be the safe one. Escape gives undefined. */
export function ask<Choice extends string>(question: string, ...choices: Choice[]): Promise<Choice | undefined> {
  const buttons = choices.map((value) => element('button', { value }, value));
  const form = element('form', { method: 'dialog' }, element('p', {}, question), ...buttons);
  const dialog = document.body.appendChild(element('dialog', { ariaLabel: question }, form));
  // The editor's shortcuts must not change what the question is about.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(choices.find((choice) => choice === dialog.returnValue));
    });
  });
}
