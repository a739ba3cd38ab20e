// All that Dicehall asks of the simulator, so that a trimmed copy can be compared with the whole one.
import { pick, seededDice } from '../../engine/core/dice.ts';
import { nextStep, openingStep } from '../../engine/core/match.ts';
import { catalog } from '../../engine/pokemon/teams/sim/catalog.ts';
import { inspect } from '../../engine/pokemon/teams/sim/inspect.ts';
import { rules } from '../../engine/pokemon/teams/sim/rules.ts';
import { randomTeam } from '../../engine/pokemon/teams/sim/sets.ts';
import { readTeams } from '../../engine/pokemon/teams/text/read.ts';
import { legalActions } from '../../engine/pokemon/teams/turn.ts';
import { oddTeams } from '../strength/odd-teams.ts';

const NAMES =
  'Zam @ Leftovers\n- Hi Jump Kick\n- Crunch\n\nRaichu-Alola\n- Surf\n\nChikorita\n- Tackle\n\nGarchomp\n- Dig';

function battle(seed: number): string[] {
  const dice = seededDice(seed);
  const [first = null, second = null] = seed % 4 === 0 ? [] : oddTeams(seed);
  const side = { name: 'A', player: 'easy' } as const;
  let step = openingStep(
    rules,
    {
      sides: [
        { ...side, team: first },
        { ...side, team: second },
      ],
      hidden: true,
    },
    seed,
  );
  const steps = [JSON.stringify(step)];
  while (!step.state.result && step.state.turn < 40) {
    step = nextStep(rules, step, pick(dice, legalActions(step.state)));
    steps.push(JSON.stringify(step));
  }
  return steps;
}

export function probe(): Record<string, unknown> {
  const dice = seededDice(1);
  const anySets = catalog().species.flatMap(({ name, moves }) =>
    [2, 5, 20, 40, 100, 100].map((level) => ({
      species: name,
      nickname: '',
      level,
      moves: [...new Set([1, 2, 3, 4].map(() => pick(dice, moves)))],
    })),
  );
  return {
    catalog: catalog(),
    legality: anySets.map((member) => inspect([member])),
    names: readTeams(NAMES).teams.map(({ members }) => inspect(members)),
    randomTeams: Array.from({ length: 100 }, () => randomTeam(dice)),
    battles: Array.from({ length: 12 }, (_, seed) => battle(seed)),
  };
}
