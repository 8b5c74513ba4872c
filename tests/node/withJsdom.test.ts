import { expect, test } from 'vitest';
import { show, testEngineInNode } from './engineInNode';

test("the engine's canvas is an element of the page", async () => {
  const { engine } = await show();
  expect(document.body.appendChild(engine.canvas)).toBeInstanceOf(HTMLCanvasElement);
});

testEngineInNode();
