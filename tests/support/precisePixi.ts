import { GlProgram } from 'pixi.js';

// Oriel's shaders ask for full precision, and Pixi's for medium. A real GPU then rounds Pixi's colours in another way, by
// 1 of 255, and no picture would equal the one that Pixi draws for reference.
GlProgram.defaultOptions.preferredFragmentPrecision = 'highp';
