import { seededDice } from '../core/dice.ts';
import { sumBy } from '../core/numbers.ts';
import { requireInteger, requireOneOf, requireValid } from '../core/validate.ts';
import type { Character } from '../party/character.ts';
import { PLAYERS, type PlayerName } from './computer/players.ts';
import { idsOf } from './content/effects.ts';
import { TIERS } from './content/tiers.ts';
import { charactersSchema, type ExpeditionAction, type Run } from './model.ts';
import { act, setup } from './rules.ts';

export interface ExpeditionPlay {
  party: Character[];
  tier: number;
  seed: number;
  player: PlayerName;
  /** Sees each position with the actions chosen there, and must change neither. */
  watch?(run: Run, actions: ExpeditionAction[]): void;
}

/** One whole run by a computer player. `fights` and `rounds` count all that were fought, won or lost. */
export function playExpedition(options: ExpeditionPlay): { won: boolean; fights: number; rounds: number } {
  const { tier, seed, player, watch } = options;
  const party = requireValid('party', charactersSchema, options.party);
  requireInteger('tier', tier, 1, TIERS.length);
  requireOneOf('player', player, idsOf(PLAYERS));
  const [dice, own] = [seededDice(seed), seededDice(~seed)];
  let run = setup({ members: [], party, abilities: [], tier, seed: null }, dice).state;
  while (run.scene.type !== 'end') {
    const actions = PLAYERS[player](run, own);
    watch?.(run, actions);
    for (const action of actions) run = act(run, action, dice).state;
  }
  const { scene, fights } = run;
  return { won: scene.won, fights: fights.length, rounds: sumBy(fights, ({ rounds }) => rounds) };
}
