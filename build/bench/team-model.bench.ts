import { pick, seededDice } from '../../engine/core/dice.ts';
import { Position } from '../../engine/pokemon/teams/compact/position.ts';
import { positionOf } from '../../engine/pokemon/teams/compact/read.ts';
import { Rolls } from '../../engine/pokemon/teams/compact/rolls.ts';
import { CHOICES, openChoices, playTurn } from '../../engine/pokemon/teams/compact/turn.ts';
import { drawSeed, startBattle } from '../../engine/pokemon/teams/sim/battle.ts';
import { choicesOf, resolve } from '../../engine/pokemon/teams/sim/choices.ts';
import { randomTeam, setOf } from '../../engine/pokemon/teams/sim/sets.ts';
import { median, time, type Figure } from './measure.ts';

const ROUNDS = 7;
const MATCHUPS = 10;
const MODEL_REPEATS = 200;

function anyOf(open: number, rolls: Rolls): number {
  let choice = rolls.below(CHOICES);
  while (!(open & (1 << choice))) choice = rolls.below(CHOICES);
  return choice;
}

/** Both play the same teams to the end with random choices. Setting a battle up is not timed. */
export default function teamModel(): Figure[] {
  const dice = seededDice(1);
  const rolls = new Rolls(dice);
  const position = new Position();
  const rounds = Array.from({ length: ROUNDS }, () => {
    const battles = Array.from({ length: MATCHUPS }, () =>
      startBattle([randomTeam(dice).map(setOf), randomTeam(dice).map(setOf)], drawSeed(dice)),
    );
    const openings = battles.map(positionOf);
    let simulated = 0;
    let modelled = 0;
    const simulatorMs = time(() => {
      for (const battle of battles) {
        for (; !battle.ended; simulated++)
          resolve(
            battle,
            battle.sides.map((side) => pick(dice, choicesOf(side)) ?? null),
          );
      }
    });
    const modelMs = time(() => {
      const [first, second] = position.trainers;
      for (let battle = 0; battle < MATCHUPS * MODEL_REPEATS; battle++) {
        position.copy(openings[battle % MATCHUPS]);
        // The model has no Endless Battle Clause.
        for (let turn = 0; turn < 1000 && position.result < 0; turn++, modelled++) {
          playTurn(position, anyOf(openChoices(first), rolls), anyOf(openChoices(second), rolls), rolls);
        }
      }
    });
    return { simulator: (1000 * simulated) / simulatorMs, model: (1000 * modelled) / modelMs };
  });
  const rate = (of: 'model' | 'simulator'): string =>
    Math.round(median(rounds.map((round) => round[of]))).toLocaleString('en');
  return [
    {
      name: "Random turns of Expert's model for each of the simulator's",
      value: median(rounds.map(({ model, simulator }) => model / simulator)),
      unit: '×',
      atLeast: 150,
      detail: `${rate('model')} turns a second against ${rate('simulator')}`,
    },
  ];
}
