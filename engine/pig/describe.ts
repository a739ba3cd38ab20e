import type { LogLine } from '../core/game.ts';
import type { PigEvent } from './model.ts';

export function describe(event: PigEvent): LogLine[] {
  if (event.type === 'round') return [{ text: `Round ${event.round}`, tone: 'heading' }];
  if (event.type === 'leave') return [{ text: `${event.name} gives up and leaves the table.`, tone: 'big' }];
  if (event.type === 'hold') {
    const banks: LogLine = {
      text: `${event.name} holds and banks ${event.banked}. Score: ${event.score}.`,
      tone: 'good',
    };
    return event.wins ? [banks, { text: `${event.name} wins!`, tone: 'big' }] : [banks];
  }
  const rolls = `${event.name} rolls ${event.faces.join(', ')}`;
  switch (event.type) {
    case 'roll':
      return [{ text: `${rolls}. Turn total: ${event.turnTotal}.` }];
    case 'bust': {
      const loss = event.lost > 0 ? `, losing ${event.lost}` : '';
      return [{ text: `${rolls} and busts${loss}. Score: ${event.score}.`, tone: 'bad' }];
    }
    case 'wipe':
      return [{ text: `${rolls}: all ones! A score of ${event.wiped} is wiped out. Score: 0.`, tone: 'bad' }];
  }
}
