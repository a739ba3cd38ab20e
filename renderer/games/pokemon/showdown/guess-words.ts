import { SIDES } from '../../../../engine/core/sides.ts';
import { listOf } from '../../../../engine/core/words.ts';
import type { ReplayTypes } from '../../../../engine/pokemon/showdown/model.ts';
import { LAB_NAMES } from '../lab/names.ts';

/** For the Lab, where both teams are in full view: who is who in a replay, and what of their teams is only guessed. */
export function guessesInWords({ trainers, situation, guesses }: ReplayTypes['view']): string {
  const sentences = SIDES.map((side) => {
    const guessed = situation.squads[side].team.flatMap(({ member, health }, place) => {
      const { isGuess, moves } = guesses[side][place];
      if (health === 0 || moves.length === 0) return [];
      return isGuess ? `all of ${member.species}` : `${member.species}'s ${listOf(moves)}`;
    });
    const who = `${LAB_NAMES[side]} is ${trainers[side].name}.`;
    return guessed.length > 0 ? `${who} Guessed: ${guessed.join('; ')}.` : who;
  });
  return sentences.join(' ');
}
