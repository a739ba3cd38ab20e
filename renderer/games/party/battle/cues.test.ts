import { expect, it, vi } from 'vitest';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import { cue } from './cues.ts';

// The figure is an element, which needs a page.
vi.mock('../../../ui/cast/figure.ts', () => ({ STRIKE_MS: 200 }));

const BLOWS = [
  { type: 'hero-attack', damage: 3, hp: 5 },
  { type: 'foe-attack', damage: 3, hp: 5 },
  { type: 'volley', damage: 3, hp: 5 },
  { type: 'foe-attack', damage: 0, hp: 5 },
  { type: 'foe-attack', damage: 5, hp: 0 },
];
const DEEDS = [{ type: 'potion' }, { type: 'flight', escaped: true }, { type: 'flight', escaped: false }];
const OTHERS = [
  ...['level-up', 'loot', 'tag', 'untag', 'reinforce', 'reorder', 'concede'].map((type) => ({ type })),
  { type: 'table-dice', rolls: [{ isReal: false }] },
];

it('gives each kind of event a sound of its own', () => {
  const sounds = [...BLOWS, ...DEEDS, ...OTHERS].map((event) => cue(event as BattleEvent).sound);
  expect(new Set(sounds.filter(Boolean)).size).toBe(sounds.length);
});

it('shows every blow, potion and flight before its result', () => {
  for (const event of [...BLOWS, ...DEEDS]) expect(cue(event as BattleEvent).causes).toHaveLength(1);
});
