import { Application, Container } from 'pixi.js';
import { expect, test } from 'vitest';
import { CanvasLayer } from '../camera/CanvasLayer';
import { showViewport } from '../display/showViewport';
import { Viewport } from './Viewport';

test.each([Viewport, CanvasLayer])('a $name refuses a tree in place of its options', (Kind) => {
  expect(() => new Kind(new Container())).toThrow('Give { world: container }');
});

test.each([
  ['an Application', () => new Application()],
  ['a Promise', () => Promise.resolve()],
])('showViewport says so when it is given %s for an engine', (_, create) => {
  expect(() => showViewport(create(), new Viewport())).toThrow(/engine is an? _?(Application|Promise).*Engine.create/);
});
