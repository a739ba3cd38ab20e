import { expect, it } from 'vitest';
import { winnerOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { playOut } from '../../core/testing.ts';
import type { Character } from '../character.ts';
import { createStarterParty } from '../create.ts';
import { party as game } from '../game.ts';
import type { EnemyKind } from '../monsters/shipped.ts';
import { hero } from '../testing.ts';
import { forecastEncounter } from './forecast.ts';
import { reviewBattle } from './review.ts';

const STARTERS = createStarterParty(1);

/** The first battle that ends as wanted. */
function reviewed(party: Character[], kind: EnemyKind, count: number, isWon: boolean, mode = 'automatic') {
  const options = game.schemas.options.parse({ members: [], party, enemies: [{ kind, count }], mode });
  for (let seed = 1; ; seed++) {
    const steps = playOut(game, options, seed, (state) => game.legalActions(state)[0]);
    if ((winnerOf(game.outcome(steps.at(-1)!.state)!) === 0) === isWon)
      return reviewBattle(steps, ignoreProgress).details!;
  }
}

it('tells a win that was expected from one that was lucky', () => {
  expect(reviewed(STARTERS, 'goblin', 1, true)).toEqual({
    verdict: 'No surprise. Your party started out stronger, and you won.',
    advice: [],
    turns: [],
  });
  const { verdict, turns } = reviewed(STARTERS, 'goblin', 11, true);
  expect(verdict).toBe('Good luck! The enemies started out stronger, but you won.');
  expect(turns).toContainEqual(expect.objectContaining({ caption: expect.stringMatching(/Goblin \d+ passes out/) }));
});

it('does not put a commanded battle down to luck', () => {
  expect(reviewed(STARTERS, 'goblin', 1, true, 'command').verdict).toBe(
    'Your party started out stronger, and you won.',
  );
});

it('names a line that the party would usually beat', () => {
  const { verdict, advice } = reviewed(STARTERS, 'goblin', 20, false);
  expect(verdict).toBe('A hard fight from the start. The enemies started out stronger, and you lost.');
  const count = Number(/^Take on (\d+) goblins in place of all 20/.exec(advice.join())![1]);
  const chance = (goblins: number) =>
    forecastEncounter({ party: STARTERS, enemies: Array(goblins).fill('goblin'), runs: 20_000, seed: 5 }).winRate;
  expect(chance(count)).toBeGreaterThan(0.68);
  expect(chance(count + 1)).toBeLessThan(0.72);
});

it('advises rest only where it would have helped', () => {
  const hurt = STARTERS.map((one) => ({ ...one, hp: 1 }));
  expect(reviewed(hurt, 'goblin', 4, false).advice).toEqual([expect.stringMatching(/^Rest before you fight/)]);
  expect(reviewed([hero({ hp: 1 })], 'dragon', 1, false).advice).toEqual([
    'Gain some levels or friends first: 1 dragon is already a hard fight.',
  ]);
});
