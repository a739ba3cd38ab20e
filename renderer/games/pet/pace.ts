import type { TemplateResult } from 'lit';
import type { Pace } from '../../../engine/pet/pace.ts';
import type { PetView } from '../../../preload/games/pets.ts';
import { checkbox, selectField, type Option } from '../../ui/fields.ts';
import { household } from './store.ts';

const PACES: Option<Pace>[] = [
  { value: 'classic', content: 'Classic: speedy' },
  { value: 'companion', content: 'Companion: grows up' },
];

/** A field shows a choice before it is saved, so a refused one must be drawn again as it was. */
const restoreUnless = (saved: boolean): unknown => saved || household.set(household.value);

export function choosePace(id: string, pace: Pace): Promise<unknown> {
  return household.change('pets.setPace', { id, pace }).then(restoreUnless);
}

export function paceField({ id, pace }: PetView): TemplateResult {
  const change = (chosen: Pace): unknown => choosePace(id, chosen);
  return selectField({ label: 'Kind of pet', inline: true, value: pace, options: PACES, change });
}

export function notifyField({ id, notify }: PetView): TemplateResult {
  return checkbox({
    label: 'Notify me when it turns hungry',
    value: notify,
    change: (notify) => household.change('pets.setNotify', { id, notify }).then(restoreUnless),
  });
}
