/** The `keyCode` of a key that an input method has taken. */
const PROCESS_KEY = 229;

/** Whether a key belongs to an input method. Safari ends a composition before it sends the key that ended it. */
export const isOfComposition = ({ isComposing, keyCode }: KeyboardEvent): boolean =>
  isComposing || keyCode === PROCESS_KEY;
