// Checks the quick stand-ins against the real levels, on the same battles.
import { seededDice } from '../../engine/core/dice.ts';
import { nextStep, openingStep } from '../../engine/core/match.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import type { Player } from '../../engine/league/computer/players.ts';
import { teamsOf } from '../../engine/league/members.ts';
import type { Run } from '../../engine/league/model.ts';
import { opponentLevel } from '../../engine/league/progress.ts';
import { choiceOf, positionOf } from '../../engine/pokemon/teams/compact/read.ts';
import { computerChoice } from '../../engine/pokemon/teams/computer/choose.ts';
import { optionsSchema, type TeamAction, type TeamState } from '../../engine/pokemon/teams/model.ts';
import { restore } from '../../engine/pokemon/teams/sim/battle.ts';
import { rules, snapshotIn } from '../../engine/pokemon/teams/sim/rules.ts';
import { openingOf } from '../../engine/pokemon/teams/trial/opening.ts';
import { Players } from '../../engine/pokemon/teams/trial/players.ts';
import { autoAction, chooser, legalActions } from '../../engine/pokemon/teams/turn.ts';

/** As `winsQuickly`, but in the simulator and against the level that the app plays. */
export function winsReally(run: Run, { style }: Player, seed: number): boolean {
  const teams = teamsOf(run, run.party);
  const dice = seededDice(~seed);
  const players = new Players(openingOf(teams), [style, 'hardest'], dice);
  const choose = (state: TeamState): TeamAction => {
    if (chooser(state) === 1 || style === 'hardest') return computerChoice(state, dice, ignoreProgress);
    const [choice] = players.choose(positionOf(restore(snapshotIn(state))));
    return legalActions(state).find((action) => choiceOf(action) === choice) ?? legalActions(state)[0];
  };
  const sides = [
    { player: 'normal', team: teams[0] },
    { player: opponentLevel(run), team: teams[1] },
  ];
  let step = openingStep(rules, optionsSchema.parse({ sides }), seed);
  while (!step.state.result) step = nextStep(rules, step, autoAction(step.state, dice) ?? choose(step.state));
  return step.state.result.winner === 0;
}
