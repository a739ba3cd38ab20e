import type { TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import { signed } from '../../../../ui/format.ts';
import type { Shout } from '../../scene/scene.ts';
import { STATUS_LOOKS } from './marks.ts';

const EFFECTS = new Map([
  ['miss', 'Miss'],
  ['fail', 'Failed'],
  ['nothing', 'No effect'],
  ['trapped', 'Caught'],
  ['limit:high', 'At its limit'],
  ['limit:low', 'At its limit'],
  ['immune', 'No effect'],
  ['cant:slp', 'Zzz'],
  ['cant:frz', 'Frozen'],
  ['cant:par', 'Paralysed'],
  ['cant:flinch', 'Flinched'],
  ['cant:recharge', 'Recharging'],
  ['cant:partiallytrapped', 'Held'],
  ['start:confusion', 'Confused'],
  ['activate:confusion', 'Confused'],
  ['activate:substitute', 'Blocked'],
]);

function wordsFor(event: TeamEvent): Pick<Shout, 'text' | 'tone'> | undefined {
  switch (event.type) {
    case 'move':
      return { text: event.move, tone: 'plain' };
    case 'health':
      return {
        text: `${event.critical ? 'Critical ' : ''}${signed(event.change)}${event.inPercent ? '%' : ''}`,
        tone: event.change > 0 ? 'boon' : 'harm',
      };
    case 'status':
      if (event.status) return { text: STATUS_LOOKS[event.status].name, tone: 'harm' };
      return { text: event.was === 'slp' ? 'Awake' : 'Cured', tone: 'boon' };
    case 'stage':
      return { text: `${event.stat} ${signed(event.change)}`, tone: event.change > 0 ? 'boon' : 'harm' };
    case 'effect': {
      const text = EFFECTS.get(event.code) ?? EFFECTS.get(event.code.split(':')[0]);
      return text ? { text, tone: 'plain' } : undefined;
    }
    default:
      return undefined;
  }
}

export function shoutFor(event: TeamEvent | null, beat: number): Shout | undefined {
  const words = event && wordsFor(event);
  return words && 'side' in event ? { ...words, side: event.side, beat } : undefined;
}
