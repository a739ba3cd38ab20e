import type { LogLine } from '../core/game.ts';
import { otherSide } from '../core/sides.ts';
import type { DuelEvent, DuelState } from './model.ts';

const RULE = '='.repeat(19);

function standings({ names, hp }: { names: string[]; hp: number[] }): LogLine[] {
  return names.map((name, side) => ({ text: `${name} (HP: ${hp[side]})`, tone: 'quiet' }));
}

export function prompt({ fighters, hp, round }: DuelState): LogLine[] {
  return [
    { text: `${RULE} ROUND ${round + 1} ${RULE}`, tone: 'heading', isRuled: true },
    ...standings({ names: fighters.map(({ name }) => name), hp }),
    { text: 'Enter to Fight!', tone: 'quiet' },
  ];
}

/** The blows of a round, starting with that of the fighter whom it favoured. */
export function caption(events: DuelEvent[], luck: number): string {
  const attacks = events.filter((event) => event.type === 'attack');
  const [first, second] = attacks
    .toSorted((a, b) => (a.side - b.side) * Math.sign(luck))
    .map(
      ({ names, side, strike }) =>
        `${names[side]} ${strike.damage === null ? 'missed' : `hit for ${strike.damage} HP`}`,
    );
  const round = events.find((event) => event.type === 'round')?.round;
  return `In round ${round}, ${first}${second ? `, while ${second}` : ' and ended it'}.`;
}

/** The rules fix these words exactly, so "1 hit points" stays as it is. */
export function describe(event: DuelEvent): LogLine[] {
  switch (event.type) {
    case 'round':
      return event.initiative[0] === event.initiative[1] ? [{ text: 'Simultaneous!' }] : [];
    case 'attack': {
      const { names, side, strike } = event;
      const target = names[otherSide(side)];
      const left = event.hp[otherSide(side)];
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
