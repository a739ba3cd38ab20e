import { seededDice } from '../../core/dice.ts';
import type { Character } from '../../party/character.ts';
import { FEAT_IDS } from '../content/feats.ts';
import type { ExpeditionAction, Run } from '../model.ts';
import { act, setup } from '../rules.ts';
import type { Player } from './players.ts';

export type Watcher = (run: Run, actions: ExpeditionAction[]) => void;

/** A whole run with everything unlocked, as it stands at its end. */
export function playThrough(
  { party, tier, seed }: { party: Character[]; tier: number; seed: number },
  player: Player,
  watch?: Watcher,
): Run {
  const dice = seededDice(seed);
  const own = seededDice(~seed);
  let run = setup({ members: [], party, abilities: [], tier, seed: null, feats: FEAT_IDS }, dice).state;
  while (run.scene.type !== 'end') {
    const actions = player(run, own);
    watch?.(run, actions);
    for (const action of actions) run = act(run, action, dice).state;
  }
  return run;
}
