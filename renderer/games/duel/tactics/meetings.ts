// What a card says of one stance meeting another.
import { capitalize, plural } from '../../../../engine/core/words.ts';
import type { Attack, Stance } from '../../../../engine/duel/tactics/stances.ts';
import type { Meeting } from '../../../../engine/duel/tactics/view.ts';

export interface MeetingLabel {
  tone: 'wins' | 'level' | 'loses';
  words: string;
  /** How many dice of damage are at stake. */
  dice: number;
}

const BOTH_ROLL = { own: 'Roll first', other: 'Roll last', dice: 'Both roll' };

export function labelOf({ deals, takes, first }: Meeting): MeetingLabel {
  if (deals && takes) return { tone: 'level', words: BOTH_ROLL[first ?? 'dice'], dice: deals.dice };
  if (deals) return { tone: 'wins', words: deals.isSure ? 'You hit' : 'You roll', dice: deals.dice };
  if (takes) return { tone: 'loses', words: takes.isSure ? 'They hit' : 'They roll', dice: takes.dice };
  return { tone: 'level', words: 'Nothing', dice: 0 };
}

function attackInWords(who: string, { isSure, dice }: Attack): string {
  return `${who} ${isSure ? 'hit for sure' : 'roll to hit'}, for ${plural(dice, 'die', 'dice')} of damage`;
}

const ORDER_WORDS = { own: 'you go first', other: 'they go first', dice: 'the dice say who goes first' };

export function sentenceOf(other: Stance, { deals, takes, first }: Meeting): string {
  const against = `Against ${capitalize(other)},`;
  if (deals && takes) return `${against} ${attackInWords('you both', deals)}, and ${ORDER_WORDS[first ?? 'dice']}.`;
  if (deals) return `${against} ${attackInWords('you', deals)}.`;
  return `${against} ${takes ? attackInWords('they', takes) : 'nothing happens'}.`;
}
