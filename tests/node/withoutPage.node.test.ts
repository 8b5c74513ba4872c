import { expect, test } from 'vitest';
import { testEngineInNode } from './engineInNode';

test('no page is made up', () => {
  expect([typeof document, typeof window]).toEqual(['undefined', 'undefined']);
});

testEngineInNode();
