import { bothSides } from '../../../../engine/core/sides.ts';
import type { Situation } from '../../../../engine/pokemon/teams/situation/model.ts';
import { startMatch } from '../../../ui/match/options-form.ts';

/** Starts a practice battle from a described position, with the person on one side and Expert on the other. */
export function playOn(from: Situation, seat: number, name: string): Promise<boolean> {
  const sides = bothSides((side) =>
    side === seat ? { name, player: 'person' } : { name: 'Expert computer', player: 'expert' },
  );
  return startMatch('teams', { sides, from }, true);
}
