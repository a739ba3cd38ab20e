import eating from '~icons/lucide/cookie';
import hungry from '~icons/lucide/frown';
import bored from '~icons/lucide/ellipsis';
import playing from '~icons/lucide/volleyball';
import type { PetState } from '../../../engine/pet/pet.ts';

export const STATE_ICONS: Record<PetState, string> = { eating, hungry, playing, bored };
