// How long each event of a run is dwelt on, what leads up to it, and how it sounds.
import type { ExpeditionEvent } from '../../../engine/expedition/model.ts';
import { STRIKE_MS } from '../../ui/cast/figure.ts';
import { THROW_MS } from '../../ui/die.ts';
import type { Cue } from '../../ui/match/table.ts';
import { soundOf } from './sounds.ts';

const ENEMY_PAUSE_MS = 420;

export function cue(event: ExpeditionEvent): Cue {
  switch (event.type) {
    case 'deed': {
      const sound = soundOf(event.changes);
      if (event.unit === null) return { ms: ENEMY_PAUSE_MS, sound };
      // A hero's flashes play on over the new position, so that the next die need not wait for them.
      const isHeroes = event.face !== null || event.changes.every(({ unit }) => unit === event.unit);
      return { ms: isHeroes ? 0 : ENEMY_PAUSE_MS, sound, causes: [{ name: 'blow', ms: STRIKE_MS, sound: 'swing' }] };
    }
    case 'round':
    case 'reroll':
      // A fight's first dice lie there as the scene opens.
      if (event.type === 'round' && event.round === 1) return { ms: 0, sound: 'roll' };
      return { ms: 0, causes: [{ name: 'dice', ms: THROW_MS, sound: 'roll' }] };
    case 'phase':
      return { ms: 2200, sound: 'roar' };
    case 'victory':
      return { ms: 1000, sound: 'coins' };
    case 'chosen':
      return { ms: 0, sound: 'gain' };
    case 'arrive':
      return { ms: 0, sound: 'reveal' };
    case 'undo':
      return { ms: 0, sound: 'place' };
    case 'end':
      return { ms: 1000 };
    default:
      return { ms: 0 };
  }
}
