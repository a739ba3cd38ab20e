import { segments } from '../../ui/fields.ts';
import { recall, remember } from '../../ui/settings.ts';

type CoachMode = 'before' | 'after' | 'off';

/** When the coach speaks, if it is shown. */
const timing = (): CoachMode => (recall('pig.coachAfter', false) ? 'after' : 'before');

export const coachMode = (): CoachMode => (recall('pig.coach', false) ? timing() : 'off');

export const toggleCoach = (): void => remember('pig.coach', coachMode() === 'off');

function setCoachMode(mode: CoachMode): void {
  if (mode !== 'off') remember('pig.coachAfter', mode === 'after');
  remember('pig.coach', mode !== 'off');
}

/** Its host must watch the settings. */
export function coachModeField(hideLabel = false): unknown {
  return segments<CoachMode>({
    label: 'Coach speaks',
    hideLabel,
    value: coachMode(),
    options: [
      { value: 'before', content: 'Before' },
      { value: 'after', content: 'After' },
      { value: 'off', content: 'Never' },
    ],
    change: setCoachMode,
  });
}
