import { seededDice } from '../../core/dice.ts';
import { nextStep, openingStep, type Step } from '../../core/match.ts';
import { ignoreProgress, type Progress } from '../../core/task.ts';
import { computerChoice } from './computer/choose.ts';
import type { Entrant, Level } from './model.ts';
import { rules } from './sim/rules.ts';
import type { Member } from './team.ts';
import { autoAction } from './turn.ts';
import type { TeamTypes } from './types.ts';

export interface SelfPlayOptions {
  progress?: Progress;
  teams?: Member[][];
  hidden?: boolean;
}

/** Every step of a battle between two computers, played as the app would play it. Teams are random unless given. */
export function* selfPlay(
  levels: readonly Level[],
  seed: number,
  { progress = ignoreProgress, teams = [], hidden = false }: SelfPlayOptions = {},
): Generator<Step<TeamTypes>> {
  const entrant = (side: number): Entrant => ({
    name: `Side ${side + 1}`,
    player: levels[side],
    team: teams[side] ?? null,
  });
  const ownDice = seededDice(~seed);
  let step = openingStep(rules, { sides: [entrant(0), entrant(1)], hidden }, seed);
  yield step;
  while (!step.state.result) {
    step = nextStep(rules, step, autoAction(step.state, ownDice) ?? computerChoice(step.state, ownDice, progress));
    yield step;
  }
}
