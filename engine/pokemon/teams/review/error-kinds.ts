// Sorts an error by what was done and what was better, so that a player's habits can be counted.
import type { Decision } from '../../../core/review-model.ts';
import { MOVES, moveNumber, type Move } from '../compact/moves.ts';
import type { TeamAction, Trainer } from '../model.ts';
import { dex } from '../sim/battle.ts';
import type { ErrorKind } from './model.ts';

export function kindOfError({ offers, team, active }: Trainer, decision: Decision): ErrorKind {
  const moveIn = (action: TeamAction): Move | undefined =>
    action.type === 'move' ? MOVES[moveNumber(dex.moves.get(offers[action.slot].name).id)] : undefined;
  const chosen = moveIn(decision.chosen.action as TeamAction);
  const best = moveIn(decision.best.action as TeamAction);
  if (team[active].hp === 0) return 'replacement';
  if (chosen?.explodes) return 'explosion';
  if (!best) return chosen ? 'stayed' : 'switch-target';
  if (!chosen) return 'switched';
  if (best.heals) return 'no-healing';
  if (best.isAttack) return chosen.isAttack ? 'attack' : 'no-attack';
  return 'no-support';
}
