import { bothSides, type Side } from '../../../core/sides.ts';
import { conceal } from '../conceal.ts';
import type { TeamState } from '../model.ts';
import { restore } from '../sim/battle.ts';
import { stateOf } from '../sim/board.ts';
import { snapshotIn } from '../sim/rules.ts';
import { trainersIn } from '../trainers.ts';
import type { TeamView } from '../types.ts';

/** The position as one side saw it, with that side alone to choose. */
export function puzzleView(state: TeamState, side: Side): TeamView {
  const trainers = trainersIn(state).map(
    (trainer, whose) => ({ ...trainer, player: whose === side ? 'person' : 'expert' }) as const,
  );
  const seen = conceal.view(stateOf(restore(snapshotIn(state)), trainers, state.seen));
  const inPercent = bothSides((whose) => seen.unseen[whose] !== null);
  const guesses = bothSides((whose) => seen.trainers[whose].team.map(() => ({ isGuess: false, moves: [] })));
  return { ...seen, chooser: side, inPercent, guesses };
}
