// The short texts on the board. The log's sentences come from the engine.
import { percent } from '../../../../engine/core/words.ts';
import type { BattleEvent, Player } from '../../../../engine/pokemon/model.ts';
import type { Staged } from '../../../../engine/pokemon/species.ts';
import type { MovePreview } from '../../../../engine/pokemon/view.ts';
import { signed } from '../../../ui/format.ts';
import type { Shout } from '../scene/scene.ts';

export const STAT_NAMES: Record<Staged, string> = { atk: 'Attack', def: 'Defense', spe: 'Speed' };
export const PLAYER_NAMES: Record<Player, string> = { person: 'Person', easy: 'Easy', perfect: 'Perfect' };
const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' };

export function previewWords({ damage, effect, affectsResult, isAtLimit }: MovePreview): [string, string] {
  const useless = "Can't affect the result";
  if (damage) {
    const { min, max, effectiveness, knockOut } = damage;
    if (!affectsResult) return ['×0 · 0 HP', useless];
    const range = min === max ? min : `${min}–${max}`;
    return [`×${FRACTIONS[effectiveness] ?? effectiveness} effective · ${range} HP`, `${percent(knockOut, 0)} KO`];
  }
  if (!effect) return ['No effect', useless];
  const change = `${effect.target === 'self' ? 'Own' : 'Foe'} ${STAT_NAMES[effect.stat]} ${signed(effect.stages)}`;
  return [change, affectsResult ? (isAtLimit ? 'At its limit' : '') : useless];
}

export function shoutOf(event: BattleEvent | null, beat: number): Shout | undefined {
  if (!event || event.type === 'draw' || event.type === 'begin') return undefined;
  const shout = (text: string, tone: Shout['tone'] = 'plain'): Shout => ({ side: event.side, beat, text, tone });
  switch (event.type) {
    case 'move':
      return shout(`${event.move}!`);
    case 'hit':
      return event.damage > 0 ? shout(`−${event.damage}`, 'harm') : shout('No damage');
    case 'stage':
      if (!event.changed) return shout('No change');
      return shout(`${STAT_NAMES[event.stat]} ${event.isUp ? 'rose' : 'fell'}`, event.isUp ? 'boon' : 'harm');
    case 'nothing':
      return shout('No effect');
    case 'faint':
      return shout('Fainted');
  }
}
