import { expect, test } from 'vitest';
import { INERT_MEMBERS } from './inertMembers';
import { HTML_TEXT_EDITS, MEMBER_EDITS, TEXT_EDITS } from './memberEdits';
import { listSettableMembers } from './settableMembers';

const settable = listSettableMembers();
const edited = [...MEMBER_EDITS, ...TEXT_EDITS, ...HTML_TEXT_EDITS].map(({ member }) => member);
const inert = Object.values(INERT_MEMBERS).flat();

test("each settable member of Pixi's nodes, textures, styles and filters is edited by a test, or can't change a picture", () => {
  const unknown = settable.filter((member) => !edited.includes(member) && !inert.includes(member));
  expect(unknown, 'Add each to memberEdits.ts, or with its reason to inertMembers.ts.').toEqual([]);
});

test('the lists name only members that Pixi has, and none is on both', () => {
  expect([...edited, ...inert].filter((member) => !settable.includes(member))).toEqual([]);
  expect(edited.filter((member) => inert.includes(member))).toEqual([]);
});
