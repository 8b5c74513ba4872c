import type { PointData } from 'pixi.js';

export type Axis = 'x' | 'y';

export const SIDE = { x: 'width', y: 'height' } as const;

export const perAxis = (valueOn: (axis: Axis) => number): PointData => ({ x: valueOn('x'), y: valueOn('y') });

export const clamp = (value: number, min: number, max: number): number => Math.max(Math.min(value, max), min);
