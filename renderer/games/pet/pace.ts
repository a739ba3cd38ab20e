import { html, type TemplateResult } from 'lit';
import type { Pace } from '../../../engine/pet/life.ts';
import type { PetView } from '../../../preload/games/pets.ts';
import { checkbox, segments, type Option } from '../../ui/fields.ts';
import { household } from './store.ts';

const PACES: Option<Pace>[] = [
  { value: 'classic', content: html`Classic <span class="small">· 1 s</span>` },
  { value: 'companion', content: html`Companion <span class="small">· 20 min</span>` },
];

/** A field shows a choice before it is saved, so a refused one must be drawn again as it was. */
const restoreUnless = (saved: boolean): unknown => saved || household.set(household.value);

export function paceFields({ id, pace, notify }: PetView): TemplateResult {
  return html`${segments({
    label: 'Pace: the length of a tick',
    hideLabel: true,
    value: pace,
    options: PACES,
    change: (pace) => household.change('pets.setPace', { id, pace }).then(restoreUnless),
  })}
  ${
    pace === 'companion'
      ? checkbox({
          label: 'Notify me when it turns hungry',
          value: notify,
          change: (notify) => household.change('pets.setNotify', { id, notify }).then(restoreUnless),
        })
      : ''
  }`;
}
