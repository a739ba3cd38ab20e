// How long each of a battle's events takes, and how it sounds.
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import { STRIKE_MS } from '../../../ui/cast/figure.ts';
import type { Cue } from '../../../ui/match/table.ts';
import type { Sound } from '../../../ui/sound.ts';

function blowCue({ damage, hp }: { damage: number; hp: number }, sound: Sound): Cue {
  const causes = [{ name: 'blow', ms: STRIKE_MS, sound: 'swing' as const }];
  if (damage === 0) return { causes, ms: 260, sound: 'miss' };
  return hp === 0 ? { causes, ms: 560, sound: 'fall' } : { causes, ms: 320, sound };
}

export function cue(event: BattleEvent): Cue {
  switch (event.type) {
    case 'hero-attack':
      return blowCue(event, 'slash');
    case 'foe-attack':
      return blowCue(event, 'hit');
    case 'volley':
      return blowCue(event, 'smash');
    case 'potion':
      return { causes: [{ name: 'potion', ms: STRIKE_MS, sound: 'splash' }], ms: 600, sound: 'heal' };
    case 'flight':
      return {
        causes: [{ name: 'dash', ms: STRIKE_MS, sound: 'swing' }],
        ms: 600,
        sound: event.escaped ? 'boost' : 'block',
      };
    case 'level-up':
      return { ms: 800, sound: 'level' };
    case 'loot':
      return { ms: 800, sound: 'gain' };
    case 'adjust':
      return { ms: 300, sound: event.by > 0 ? 'heal' : event.fighters.some(({ hp }) => hp === 0) ? 'fall' : 'hit' };
    case 'tag':
      return { ms: 0, sound: 'weaken' };
    case 'untag':
      return { ms: 0, sound: 'reveal' };
    case 'table-dice':
      return event.rolls.every(({ isReal }) => isReal) ? { ms: 0 } : { ms: 260, sound: 'roll' };
    case 'reorder':
    case 'undo':
      return { ms: 0, sound: 'place' };
    case 'concede':
      return { ms: 0, sound: 'bust' };
    case 'reinforce':
      return { ms: 0, sound: 'roar' };
    case 'round':
      return { ms: 160 };
    case 'end':
      return { ms: 400 };
    default:
      return { ms: 0 };
  }
}
