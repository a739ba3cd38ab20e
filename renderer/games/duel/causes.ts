// What leads up to a result.
import { STRIKE_MS } from '../../ui/cast/figure.ts';
import { THROW_MS } from '../../ui/die.ts';

export const DIE = { name: 'die', ms: THROW_MS, sound: 'roll' } as const;
export const CARDS = { name: 'cards', ms: 480, sound: 'place' } as const;
export const BLOW = { name: 'blow', ms: STRIKE_MS, sound: 'swing' } as const;
