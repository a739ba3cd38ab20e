import { expect, it } from 'vitest';
import { pick, seededDice } from '../core/dice.ts';
import { bestBy, mean } from '../core/numbers.ts';
import { scoreOf } from '../core/seats.ts';
import { ignoreProgress } from '../core/task.ts';
import { rawDamage } from './damage.ts';
import { MARKS, pokemon } from './game.ts';
import { act, setup } from './rules.ts';
import { bestMove } from './solver/choices.ts';
import { randomFairMatchup } from './solver/fair.ts';
import { Table } from './solver/table.ts';
import { attackOf } from './stages.ts';

it('marks Easy and Perfect by how they fare in fair matchups against a 1500 who always hits hardest', () => {
  const dice = seededDice(1);
  const tables = Array.from({ length: 30 }, () => new Table(randomFairMatchup(dice, ignoreProgress)));

  function score(table: Table, level: 'easy' | 'perfect', seat: number) {
    const { species } = table;
    let { state } = setup(
      pokemon.schemas.options.parse({ players: species.map(({ name }) => ({ species: name, player: level })) }),
      dice,
    );
    while (!pokemon.outcome(state)) {
      const { mover, stages } = state;
      const { moves } = species[mover];
      const hardest = () => bestBy(moves, (move) => rawDamage(attackOf(species, stages, mover, move)));
      const move = mover !== seat ? hardest() : level === 'easy' ? pick(dice, moves) : bestMove(table, state);
      ({ state } = act(state, { move: move.name }, dice));
    }
    return scoreOf(pokemon.outcome(state)!, seat);
  }

  for (const level of ['easy', 'perfect'] as const) {
    const share = mean(
      tables.flatMap((table) => Array.from({ length: 20 }, (_, game) => score(table, level, game % 2))),
    );
    expect(Math.abs(1500 + 400 * Math.log10(share / (1 - share)) - MARKS[level]!)).toBeLessThan(50);
  }
});
