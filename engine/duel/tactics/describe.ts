import type { LogLine } from '../../core/game.ts';
import type { Seat } from '../../core/seats.ts';
import { otherSide, type Pair } from '../../core/sides.ts';
import { capitalize } from '../../core/words.ts';
import { isClear, isLiking } from './habits.ts';
import type { Habit, Occasion, TacticsEvent } from './model.ts';
import { attacksOf, leaderOf, type Stance } from './stances.ts';

/** By the stance that comes first, and then the other. */
const CLASHES: Partial<Record<`${Stance} ${Stance}`, string>> = {
  'strike heavy': 'Strike is quicker than Heavy!',
  'strike feint': 'Strike comes before Feint!',
  'heavy guard': 'Heavy may break through Guard!',
  'heavy feint': 'Heavy flattens Feint!',
  'guard strike': 'Guard turns Strike back!',
  'feint guard': 'Feint slips past Guard!',
};

/** Why a pair of stances turns out as it does. */
export function clashOf(stances: Pair<Stance>): string {
  const leader = leaderOf(stances) ?? 0;
  const alike = attacksOf(stances)[0] ? 'Both attack!' : 'Both guard, so nothing happens.';
  return CLASHES[`${stances[leader]} ${stances[otherSide(leader)]}`] ?? alike;
}

const OCCASION_WORDS: Record<Occasion, string> = {
  opening: 'In the first round',
  any: 'After the first round, when you can',
  hurt: 'After you are hit',
  landed: 'After you land a hit',
  behind: 'When you are behind',
  ahead: 'When you are ahead',
  'own-strike': 'After your Strike',
  'own-heavy': 'After your Heavy',
  'own-guard': 'After your Guard',
  'own-feint': 'After your Feint',
  'their-strike': 'After a Strike at you',
  'their-heavy': 'After a Heavy at you',
  'their-guard': 'After the other side guards',
  'their-feint': 'After a Feint at you',
};

function howOften({ open, used }: Habit): string {
  if (used === open) return 'every time';
  // Rounding must not turn "nearly always" into "always", nor a few times into ten.
  const outOf = Math.min(open, 10);
  const times = Math.max(1, Math.min(outOf - 1, Math.round((outOf * used) / open)));
  return `${times === 1 ? 'once' : `${times} times`} in ${outOf}`;
}

function habitInWords(habit: Habit): string {
  const stance = capitalize(habit.stance);
  const deed = isLiking(habit)
    ? `use ${stance} ${howOften(habit)}`
    : `${habit.used > 0 ? 'seldom' : 'never'} use ${stance}`;
  return `${isClear(habit) ? '' : 'I only have a hunch so far. '}${OCCASION_WORDS[habit.occasion]}, you ${deed}.`;
}

/** What Reader says after a match. */
export function remarksOn(habits: Habit[]): string[] {
  return habits.length > 0 ? habits.map(habitInWords) : ['I have found no habit of yours yet. I am still watching.'];
}

function describeD6s(rolls: Pair<number>, names: string[], deed: string, tie: string): LogLine[] {
  const higher = rolls[0] > rolls[1] ? 0 : 1;
  const won = `${names[higher]} ${deed}, with ${rolls[higher]} against ${rolls[otherSide(higher)]}.`;
  return [{ text: rolls[0] === rolls[1] ? `Both roll ${rolls[0]}. ${tie}` : won, tone: 'quiet' }];
}

export function describe(event: TacticsEvent, seats: Seat[]): LogLine[] {
  const names = seats.map(({ name }) => name);
  switch (event.type) {
    case 'duel':
      return [{ text: `Duel ${event.duel} begins.`, tone: 'big' }];
    case 'reveal': {
      const [first, second] = event.stances.map(capitalize);
      return [
        { text: `Round ${event.round}`, tone: 'heading' },
        { text: `${names[0]} uses ${first}, and ${names[1]} uses ${second}. ${clashOf(event.stances)}` },
      ];
    }
    case 'initiative':
      return describeD6s(event.rolls, names, 'goes first', 'They attack at once!');
    case 'aim': {
      const text = `${names[event.side]} needs ${event.needs} and rolls ${event.roll}: ${event.hits ? 'a hit!' : 'a miss.'}`;
      return [{ text, tone: 'quiet' }];
    }
    case 'blow': {
      const target = otherSide(event.side);
      const left = event.hp[target];
      return [
        { text: `${names[event.side]} hits for ${event.damage} HP.`, tone: 'good' },
        left > 0 ? { text: `${names[target]} has ${left} HP left.` } : { text: `${names[target]} falls!`, tone: 'bad' },
      ];
    }
    case 'roll-off':
      return describeD6s(event.rolls, names, 'gets up first', 'They roll again.');
    case 'duel-over': {
      const { taker, wins, bestOf } = event;
      if (taker === null) return [{ text: 'Both have fallen. It is a draw.', tone: 'big' }];
      const score = bestOf > 1 ? ` It is ${wins[taker]}–${wins[otherSide(taker)]}.` : '';
      return [{ text: `${names[taker]} wins the duel!${score}`, tone: 'big' }];
    }
    case 'noticed':
      return remarksOn(event.habits).map((remark) => ({ text: `Reader says: “${remark}”` }));
  }
}
