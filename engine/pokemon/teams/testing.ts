import { nextStep, openingStep, type Step } from '../../core/match.ts';
import { teams } from './game.ts';
import type { Player, TeamAction } from './model.ts';
import { rules } from './sim/rules.ts';
import type { Member } from './team.ts';
import { readTeams } from './text/read.ts';
import type { TeamTypes } from './types.ts';

export type TeamStep = Step<TeamTypes>;

export const move = (slot = 0): TeamAction => ({ type: 'move', slot });
export const switchTo = (to: number): TeamAction => ({ type: 'switch', to });

/** As in `Tauros, Body Slam, Earthquake; Starmie, Level: 50, Surf`. */
export const team = (text: string): Member[] =>
  readTeams(text.replaceAll(/, (?=\w+:)/g, '\n').replaceAll(', ', '\n- ').replaceAll('; ', '\n\n')).teams[0].members;

export function begin(first: string, second: string, rival: Player = 'person', seed = 1, hidden = false): TeamStep {
  const sides = [{ team: team(first) }, { team: team(second), player: rival }];
  return openingStep(rules, teams.schemas.options.parse({ sides, hidden }), seed);
}

/** Each step goes through JSON and the schema, as it does on disk. */
export function play(start: TeamStep, ...actions: TeamAction[]): TeamStep {
  return actions.reduce((last, action) => {
    const step = nextStep(rules, last, action);
    return { ...step, state: teams.schemas.state.parse(JSON.parse(JSON.stringify(step.state))) };
  }, start);
}

/** Both sides use their first move until `isReached`. */
export function playUntil(start: TeamStep, isReached: (step: TeamStep) => boolean): TeamStep {
  let step = start;
  while (!isReached(step)) step = play(step, teams.legalActions(step.state)[0]);
  return step;
}

export const logOf = ({ events }: TeamStep) => events.flatMap(teams.describe).map(({ text }) => text);
