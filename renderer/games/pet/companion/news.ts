import type { Milestone } from '../../../../engine/pet/growth.ts';
import type { PetView } from '../../../../preload/games/pets.ts';
import { recall, remember } from '../../../ui/settings.ts';

/** What a pet has reached and not yet shown off. Each is given once. */
export function takeNews({ id, coat, news }: PetView): Milestone[] {
  // By coat, so that pets who have left leave nothing behind in the settings.
  const key = `pet.shown.${coat}`;
  const [shownBy, ...shown] = recall(key, '').split(' ');
  const fresh = news.filter((milestone) => shownBy !== id || !shown.includes(milestone));
  if (fresh.length > 0) remember(key, [id, ...news].join(' '));
  return fresh;
}
