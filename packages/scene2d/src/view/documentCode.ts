// What only a document needs, and no small scene of boxes and sprites. It is one download, since each further one makes a
// bundler split the rest of Oriel into more chunks, which compress worse.

export { CURVES } from '../render/curves';
export { Pacer } from './Pacer';
