import { expect, it } from 'vitest';
import { pick, seededDice } from '../../core/dice.ts';
import { catalog } from './sim/catalog.ts';
import { teamProblems } from './sim/legality.ts';
import type { Member } from './team.ts';
import { randomBattle, unexplained } from './testing.ts';

/** Legal teams that between them know every move, which Random Battle's do not. */
function teamsWithEveryMove(seed: number): Member[][] {
  const dice = seededDice(seed);
  const { species, moves } = catalog();
  const memberWith = (name: string): Member[] => {
    const learners = species.filter((entry) => entry.moves.includes(name));
    if (learners.length === 0) return [];
    const learner = pick(dice, learners);
    const member = { species: learner.name, nickname: '', level: 100, moves: [name] };
    const fuller = { ...member, moves: [...new Set([name, pick(dice, learner.suggested)])] };
    return [teamProblems([fuller]).length === 0 ? fuller : member];
  };
  const members = moves.flatMap(({ name }) => memberWith(name)).map((member) => ({ member, key: dice.fraction() }));
  const shuffled = members.sort((a, b) => a.key - b.key).map(({ member }) => member);
  return Array.from({ length: shuffled.length / 2 }, (_, index) => shuffled.slice(2 * index, 2 * index + 2));
}

it('every message of the simulator is shown in battles with every move', () => {
  const all = teamsWithEveryMove(1);
  for (let index = 0; index + 1 < all.length; index += 2) {
    expect(unexplained(randomBattle(index, { player: 'easy', teams: all.slice(index, index + 2) }))).toEqual([]);
  }
});
