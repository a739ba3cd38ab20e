import type { Stage, Trick } from '../../../../engine/pet/growth.ts';

export const STAGE_NAMES: Record<Stage, string> = { baby: 'Baby', youngster: 'Youngster', 'grown-up': 'Grown-up' };

/** `doing` follows the pet's name. */
export const TRICK_NAMES: Record<Trick, { name: string; doing: string }> = {
  bow: { name: 'Bow', doing: 'takes a bow' },
  twirl: { name: 'Twirl', doing: 'twirls on one foot' },
  balance: { name: 'Balance', doing: 'balances the ball' },
  headstand: { name: 'Headstand', doing: 'stands on its head' },
  juggle: { name: 'Juggle', doing: 'juggles three balls' },
};
