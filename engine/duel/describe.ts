import type { LogLine } from '../core/game.ts';
import type { DuelEvent } from './model.ts';

const RULE = '='.repeat(19);

function standings({ names, hp }: DuelEvent): LogLine[] {
  return names.map((name, side) => ({ text: `${name} (HP: ${hp[side]})`, tone: 'quiet' }));
}

/** The rules fix these words exactly, so "1 hit points" stays as it is. */
export function describe(event: DuelEvent): LogLine[] {
  switch (event.type) {
    case 'round': {
      const tie: LogLine[] = event.initiative[0] === event.initiative[1] ? [{ text: 'Simultaneous!' }] : [];
      return [{ text: `${RULE} ROUND ${event.round} ${RULE}`, tone: 'heading' }, ...standings(event), ...tie];
    }
    case 'attack': {
      const { names, side, strike } = event;
      const [target, left] = [names[1 - side], event.hp[1 - side]];
      const attacks = { text: `${names[side]} attacks ${target}!` };
      if (strike.damage === null) return [attacks, { text: 'Misses!', tone: 'quiet' }];
      return [
        attacks,
        { text: `Hits for ${strike.damage} hit points!`, tone: 'good' },
        left > 0
          ? { text: `${target} has ${left} hit points remaining.` }
          : { text: `Alas, ${target} has fallen!`, tone: 'bad' },
      ];
    }
    case 'end':
      return [{ text: 'The battle is over!', tone: 'big' }, ...standings(event)];
  }
}
