import { sumBy } from '../core/numbers.ts';
import { requireInteger, requireOneOf, requireValid } from '../core/validate.ts';
import type { Character } from '../party/character.ts';
import { PLAYERS, type PlayerName } from './computer/players.ts';
import { idsOf } from './content/effects.ts';
import { TIERS } from './content/tiers.ts';
import { charactersSchema } from './model.ts';
import { playThrough, type Watcher } from './computer/play-through.ts';

export interface ExpeditionPlay {
  party: Character[];
  tier: number;
  seed: number;
  player: PlayerName;
  /** Sees each position with the actions chosen there, and must change neither. */
  watch?: Watcher;
}

/** One whole run by a computer player, with everything unlocked. `fights` and `rounds` count all that were fought, won or lost. */
export function playExpedition(options: ExpeditionPlay): { won: boolean; fights: number; rounds: number } {
  const { tier, seed, player, watch } = options;
  const party = requireValid('party', charactersSchema, options.party);
  requireInteger('tier', tier, 1, TIERS.length);
  requireOneOf('player', player, idsOf(PLAYERS));
  const { fights } = playThrough({ party, tier, seed }, PLAYERS[player], watch);
  return { won: fights.every(({ won }) => won), fights: fights.length, rounds: sumBy(fights, ({ rounds }) => rounds) };
}
