import type { TemplateResult } from 'lit';
import { checkbox } from '../fields.ts';
import { recall, remember } from '../settings.ts';

const KEY = 'history.withCoach';

export const withCoach = (): boolean => recall(KEY, true);

/** Its host must watch the settings. */
export function coachFilter(): TemplateResult {
  return checkbox({
    label: 'Include matches in which the coach was showing',
    value: withCoach(),
    change: (value) => remember(KEY, value),
  });
}
