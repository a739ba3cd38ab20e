import { expect, it } from 'vitest';
import { describeAtTable } from './describe.ts';

it.each([
  ['d5', 1, 5],
  ['2d6+2', 4, 14],
  ['3d4-5', 1, 7],
  ['d4+d4+2', 4, 10],
])('says that a total is on the %s only from %i to %i', (dice, least, most) => {
  const told = (total: number) =>
    describeAtTable({ type: 'table-dice', rolls: [{ dice, total, isReal: true }] })[0].text;
  for (const total of [least, most]) expect(told(total)).toBe(`Real dice: ${total} on the ${dice}.`);
  for (const total of [least - 1, most + 1]) expect(told(total)).toBe(`Real dice: ${total} in place of the ${dice}.`);
});
