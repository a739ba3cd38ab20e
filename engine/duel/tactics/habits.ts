// What Reader knows of a player: how often they used each stance on each kind of occasion, and what stands out in that.
import { sum, sumBy } from '../../core/numbers.ts';
import { otherSide, type Pair, type Side } from '../../core/sides.ts';
import { ROUNDS_REMEMBERED, type Habit, type Occasion, type PastRound, type TacticsState } from './model.ts';
import { openStances, STANCES, type Stance } from './stances.ts';

/** Even a player without habits has leanings. They are taken to be as even as this many uses of each stance. */
const EVENNESS = 25;
/** The odds that a given habit is there, before anything has been seen. */
const PRIOR_ODDS = 0.06;
/** After this many rounds, slight leanings are worth acting on half of the time. */
const ROUNDS_TO_KNOW = 40;
/** A habit is clear once it is as likely as not. */
const CLEAR_ODDS = 1;
const MOST_TOLD = 2;

/** One choice of a player's, with what they could see when they made it. */
export interface Observation {
  occasions: Occasion[];
  open: Stance[];
  stance: Stance;
}

/** `previous` is null in a duel's first round. */
export function occasionsOf(hp: Pair<number>, previous: PastRound | null, side: Side): Occasion[] {
  if (!previous) return ['opening'];
  const other = otherSide(side);
  const occasions: Occasion[] = ['any', `own-${previous.stances[side]}`, `their-${previous.stances[other]}`];
  if (hp[side] < previous.hp[side]) occasions.push('hurt');
  if (hp[other] < previous.hp[other]) occasions.push('landed');
  if (hp[side] !== hp[other]) occasions.push(hp[side] < hp[other] ? 'behind' : 'ahead');
  return occasions;
}

/** A side's choices in one match, oldest first. */
export function observe(history: PastRound[], side: Side): Observation[] {
  return history.flatMap(({ opensDuel, hp, stances }, index) => {
    // A very long match no longer has the round before its first.
    if (index === 0 && !opensDuel) return [];
    const previous = opensDuel ? null : history[index - 1];
    const open = openStances(previous?.stances ?? null, side);
    return [{ occasions: occasionsOf(hp, previous, side), open, stance: stances[side] }];
  });
}

/** Counts the latest of the observations, on top of what is `known`. */
export function countHabits(observations: Observation[], known: Habit[] = []): Habit[] {
  const habits = new Map(known.map((habit) => [`${habit.occasion} ${habit.stance}`, habit]));
  for (const { occasions, open: stances, stance: chosen } of observations.slice(-ROUNDS_REMEMBERED)) {
    for (const occasion of occasions) {
      for (const stance of stances) {
        const key = `${occasion} ${stance}`;
        const { open = 0, used = 0 } = habits.get(key) ?? {};
        habits.set(key, { occasion, stance, open: open + 1, used: used + Number(stance === chosen) });
      }
    }
  }
  return [...habits.values()];
}

/** Of the first player, from earlier matches and from the rounds of this one that have been revealed. */
export function habitsKnown({ memory, history }: Pick<TacticsState, 'memory' | 'history'>): Habit[] {
  return countHabits(observe(history, 0), memory);
}

const stancesOpenOn = (occasion: Occasion): number => STANCES.length - (occasion === 'opening' ? 0 : 1);

/** The chance of just these counts from a player whose rate is known only as well as `usedBefore` and `passedBefore` tell it. */
function likelihood({ open, used }: Habit, usedBefore: number, passedBefore: number): number {
  let chance = 1;
  for (let seen = 0; seen < open; seen++)
    chance *= (seen < used ? usedBefore + seen : passedBefore + seen - used) / (usedBefore + passedBefore + seen);
  return chance;
}

/** The odds that these counts come from a real habit, of any strength, rather than from nearly even play. */
function oddsOf(habit: Habit): number {
  const even = likelihood(habit, EVENNESS, EVENNESS * (stancesOpenOn(habit.occasion) - 1));
  return (PRIOR_ODDS * likelihood(habit, 1, 1)) / even;
}

export interface Forecast {
  /** For each open stance, how likely the player is to use it if they follow a habit. */
  shares: number[];
  /** How far to trust that: a clear habit earns it at once, and mere leanings only over many rounds. */
  confidence: number;
}

/** Each habit that applies has a say, in proportion to its odds. Null if none is known. */
export function forecast(habits: Habit[], occasions: Occasion[], open: Stance[]): Forecast | null {
  const applying = habits.filter(({ occasion, stance }) => occasions.includes(occasion) && open.includes(stance));
  if (applying.length === 0) return null;
  const odds = applying.map(oddsOf);
  const allOdds = sum(odds);
  const shareOf = (stance: Stance, habit: Habit): number => {
    const rate = (habit.used + 1) / (habit.open + open.length);
    return stance === habit.stance ? rate : (1 - rate) / (open.length - 1);
  };
  const roundsSeen = sumBy(habits, ({ occasion, used }) => (occasion === 'any' ? used : 0));
  const trust = allOdds + roundsSeen / ROUNDS_TO_KNOW;
  return {
    shares: open.map((stance) => sumBy(applying, (habit, index) => odds[index] * shareOf(stance, habit)) / allOdds),
    confidence: trust / (1 + trust),
  };
}

export const isLiking = ({ occasion, open, used }: Habit): boolean => used / open > 1 / stancesOpenOn(occasion);

export const isClear = (habit: Habit): boolean => oddsOf(habit) >= CLEAR_ODDS;

/**
 * The habits worth telling a player of or, while none is clear, a hunch. A liking for one stance shows as a dislike of
 * the others, and on other occasions too, so likings go first and each stance and occasion is told of once.
 */
export function habitsToTell(habits: Habit[]): Habit[] {
  const likeliest = habits.toSorted((a, b) => oddsOf(b) - oddsOf(a));
  const clear = likeliest.filter(isClear);
  if (clear.length === 0) return likeliest.filter((habit) => isLiking(habit) && habit.used > 1).slice(0, 1);
  const likings = clear.filter(isLiking);
  const told: Habit[] = [];
  for (const habit of likings.length > 0 ? likings : clear)
    if (!told.some(({ occasion, stance }) => occasion === habit.occasion || stance === habit.stance)) told.push(habit);
  return told.slice(0, MOST_TOLD);
}
