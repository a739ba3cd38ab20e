import { nextStep, openingStep, type Step } from '../../core/match.ts';
import { playOut } from '../../core/testing.ts';
import { teams } from './game.ts';
import type { Player, TeamAction } from './model.ts';
import { rules } from './sim/rules.ts';
import { freshSquad, type Squad } from './situation/model.ts';
import type { Member } from './team.ts';
import { readTeams } from './text/read.ts';
import type { TeamTypes } from './types.ts';

export type TeamStep = Step<TeamTypes>;

export const move = (slot = 0): TeamAction => ({ type: 'move', slot });
export const switchTo = (to: number): TeamAction => ({ type: 'switch', to });

/** As in `Tauros, Body Slam, Earthquake; Starmie, Level: 50, Surf`. */
export const team = (text: string): Member[] =>
  readTeams(
    text
      .replaceAll(/, (?=\w+:)/g, '\n')
      .replaceAll(', ', '\n- ')
      .replaceAll('; ', '\n\n'),
  ).teams[0].members;

export function begin(first: string, second: string, rival: Player = 'person', seed = 1, hidden = false): TeamStep {
  const sides = [{ team: team(first) }, { team: team(second), player: rival }];
  return openingStep(rules, teams.schemas.options.parse({ sides, hidden }), seed);
}

export function situated(first: string, second: string, change: (...squads: Squad[]) => unknown): TeamStep {
  const squads = [first, second].map((text) => freshSquad(team(text)));
  change(...squads);
  return openingStep(rules, teams.schemas.options.parse({ sides: [{}, {}], from: { turn: 1, squads } }), 1);
}

/**
 * Poison fells Tauros after any move that knocks nothing out, so it must guess whether Gyarados stays or Golem comes.
 * Either right guess wins and either wrong one loses, so the best mixes are half and half, and the chance is a half.
 */
export const evenGuess = (): TeamStep =>
  situated('Gyarados, Body Slam; Golem, Earthquake', 'Tauros, Thunderbolt, Earthquake', (first, second) => {
    for (const standing of [...first.team, ...second.team]) standing.health = 0.01;
    second.team[0].status = 'psn';
  });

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

/** Every step of a battle that a person plays at random against Easy. */
export function randomBattle(
  seed: number,
  { hidden = false, teams: chosen = [] as Member[][], player = 'person' } = {},
) {
  const sides = [
    { player, team: chosen[0] },
    { player: 'easy', team: chosen[1] },
  ];
  return playOut({ ...teams, rules }, { sides, hidden }, seed);
}

export const logOf = ({ events, state }: TeamStep) =>
  events.flatMap((event) => teams.describe(event, teams.summary(state).seats)).map(({ text }) => text);

export const says = (text: string) => (step: TeamStep) => logOf(step).join(' ').includes(text);

/** The events that the log has no one line for. */
export const unexplained = (steps: ReturnType<typeof randomBattle>) =>
  steps
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'unread' || teams.describe(teams.schemas.event.parse(event), []).length !== 1);
