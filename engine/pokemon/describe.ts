import type { LogLine } from '../core/game.ts';
import { TURN_LIMIT, type BattleEvent, type DrawReason } from './model.ts';

const STAT_NAMES = { atk: 'attack', def: 'defense', spe: 'speed' };

export const DRAW_TEXTS: Record<DrawReason, string> = {
  stalemate: 'A draw: neither can damage the other',
  'turn-limit': `A draw after ${TURN_LIMIT} turns`,
};

function describeHit({ name, damage, effectiveness }: Extract<BattleEvent, { type: 'hit' }>): LogLine[] {
  if (effectiveness === 0) return [{ text: `It doesn't affect ${name}...`, tone: 'quiet' }];
  const loss = { text: `${name} lost ${damage} HP!` };
  if (effectiveness > 1) return [loss, { text: "It's super effective!", tone: 'good' }];
  return effectiveness < 1 ? [loss, { text: "It's not very effective...", tone: 'quiet' }] : [loss];
}

/** The only dice are a blow's damage, so the luck tells whether they fell high or low. */
export function caption(events: BattleEvent[], luck: number): string {
  const hit = events.find((event) => event.type === 'hit');
  if (!hit) return '';
  const favoured = luck > 0 ? 0 : 1;
  return hit.side === favoured
    ? `The damage roll was low, and ${hit.name} lost only ${hit.damage} HP.`
    : `The damage roll was high, and ${hit.name} lost ${hit.damage} HP.`;
}

export function describe(event: BattleEvent): LogLine[] {
  switch (event.type) {
    case 'begin':
      return [{ text: `${event.name} faces ${event.foe} and moves first.`, tone: 'quiet' }];
    case 'move':
      return [{ text: `${event.name} used ${event.move}!`, tone: 'heading' }];
    case 'hit':
      return describeHit(event);
    case 'stage': {
      const stat = `${event.name}'s ${STAT_NAMES[event.stat]}`;
      if (event.changed) return [{ text: `${stat} ${event.isUp ? 'rose' : 'fell'}!` }];
      return [{ text: `${stat} won't go any ${event.isUp ? 'higher' : 'lower'}!`, tone: 'quiet' }];
    }
    case 'nothing':
      return [{ text: 'But nothing happened.', tone: 'quiet' }];
    case 'faint':
      return [{ text: `${event.name} fainted`, tone: 'big' }];
    case 'draw':
      return [{ text: `${DRAW_TEXTS[event.reason]}.`, tone: 'big' }];
  }
}
