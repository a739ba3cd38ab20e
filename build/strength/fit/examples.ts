// What a battle of self-play teaches: for each position, the chance that it had and where the search went.
import { seededDice } from '../../../engine/core/dice.ts';
import { Position } from '../../../engine/pokemon/teams/compact/position.ts';
import { Evaluation } from '../../../engine/pokemon/teams/search/evaluation.ts';
import type { Network } from '../../../engine/pokemon/teams/search/network.ts';
import { playQuickly } from './games.ts';
import { openingFor } from './teams.ts';

/** How far a position's target looks past its own search, towards the result: TD(λ). */
const FORESIGHT = 0.8;
/** How many other ways each turn is played, to tell how lucky the real one was. */
const RETRIES = 16;

export interface Example {
  evaluation: Evaluation;
  /** The position, in half the room. */
  data: Int16Array;
  chance: number;
  /** By side and choice. */
  visits: Float32Array;
}

const retried = new Position();

/** Each turn's luck is taken out of the targets before it, which leaves their mean as it was and most of their noise out. */
export function examplesFrom(seed: number, network: Network, playouts: number): Example[] {
  const position = openingFor(seed);
  const evaluation = new Evaluation(position, network);
  const worthOf = (seen: Position): number => (seen.result < 0 ? evaluation.chanceIn(seen) : seen.result);
  const examples: Example[] = [];
  const turns: { before: number; expected: number }[] = [];
  playQuickly(position, evaluation, playouts, seededDice(~seed), ({ chance, visits, playOn }) => {
    let expected = 0;
    for (let retry = 0; retry < RETRIES; retry++) {
      playOn(retried.copy(position));
      expected += worthOf(retried) / RETRIES;
    }
    examples.push({ evaluation, data: Int16Array.from(position.data), chance, visits });
    turns.push({ before: worthOf(position), expected });
  });
  let after = worthOf(position);
  let target = after;
  for (let turn = turns.length - 1; turn >= 0; turn--) {
    const luck = after - turns[turn].expected;
    target = FORESIGHT * (target - luck) + (1 - FORESIGHT) * examples[turn].chance;
    examples[turn].chance = target;
    after = turns[turn].before;
  }
  return examples;
}
