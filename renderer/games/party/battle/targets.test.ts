import { expect, it } from 'vitest';
import { hero } from '../../../../engine/party/testing.ts';
import { aimAmong, neediest } from './targets.ts';

it('keeps the aim, and after a kill moves it to a neighbour and not to the front', () => {
  expect([2, 3, 5].map((aim) => aimAmong([0, 1, 2, 4], aim))).toEqual([2, 4, 4]);
});

it('offers a potion first to the fallen, and then to the worst hurt', () => {
  const party = (...health: number[]) => health.map((hp) => ({ now: hero({ hp }) }));
  expect([party(11, 2, 0), party(11, 2, 5)].map(neediest)).toEqual([2, 1]);
});
