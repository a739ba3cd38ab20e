import type { PigPlayer } from '../../../engine/pig/model.ts';
import { playerColour } from '../../ui/players/people.ts';

export type Level = Exclude<PigPlayer, 'person'>;

export const PLAYER_LABELS: Record<PigPlayer, string> = {
  person: 'Person',
  easy: 'Easy',
  normal: 'Normal',
  perfect: 'Perfect',
};

export function mannerOf(player: Level, dice: number, isForTwo: boolean): string {
  return {
    easy: 'A timid piglet, who holds at 10 points.',
    normal: dice === 1 ? 'A steady farmer, who holds at 20 points.' : 'A steady farmer, who dares more when behind.',
    perfect: isForTwo ? 'A professor, who never makes a mistake.' : 'A professor, who estimates every chance.',
  }[player];
}

/** None of them is among the colours that a person can have. */
const LEVEL_COLOURS: Record<Level, string> = { easy: '#8aa0b4', normal: '#8a5a2e', perfect: '#3a3550' };

/** An element that calls this must watch `people`. */
export function colourOf({ name, player }: { name: string; player: PigPlayer }): string {
  return player === 'person' ? playerColour(name) : LEVEL_COLOURS[player];
}
