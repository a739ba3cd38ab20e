// A whole run by a computer player.
import { seededDice } from '../../core/dice.ts';
import type { Style } from '../../pokemon/teams/trial/players.ts';
import { playTrial } from '../../pokemon/teams/trial/battle.ts';
import { teamsOf } from '../members.ts';
import type { Run } from '../model.ts';
import { afterBattle, isChampion, opponentLevel } from '../progress.ts';
import { act, newRun } from '../rules.ts';
import type { Player } from './players.ts';

const MOST_TRIES = 10;

/**
 * The real levels would take minutes for a run, so quick players on the compact model stand in for them.
 * `npm run league` also plays the same battles against the real ones.
 */
const STAND_INS: Record<ReturnType<typeof opponentLevel>, Style> = { normal: 'hardest', hard: 150, expert: 600 };

/** Whether the player wins the next battle with the run's party. */
export function winsQuickly(run: Run, { style }: Player, seed: number): boolean {
  return (
    playTrial({ teams: teamsOf(run, run.party), styles: [style, STAND_INS[opponentLevel(run)]] }, seed).winner === 0
  );
}

/** Gives the run as it ends. `wins` fights each battle. */
export function playRun(start: Parameters<typeof newRun>[0], player: Player, wins = winsQuickly): Run {
  const dice = seededDice(~start.seed);
  let run = newRun(start);
  while (run.phase !== 'over' && !isChampion(run) && (run.tries.at(run.stop) ?? 0) < MOST_TRIES) {
    if (run.phase === 'ready') {
      run = { ...run, party: player.party(run, dice) };
      run = afterBattle(run, wins(run, player, dice.roll(2 ** 31)));
    } else run = act(run, run.phase === 'won' ? { type: 'travel' } : player.take(run, dice));
  }
  return run;
}
