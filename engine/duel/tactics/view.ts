import { sum } from '../../core/numbers.ts';
import type { Seat } from '../../core/seats.ts';
import { bothSides, type Pair } from '../../core/sides.ts';
import { capitalize } from '../../core/words.ts';
import { clashOf, remarksOn } from './describe.ts';
import { habitsToTell, habitsKnown } from './habits.ts';
import type { Opponent, TacticsState } from './model.ts';
import { isDuelOver, isMatchOver, winsNeeded } from './rules.ts';
import { attacksOf, leaderOf, STANCES, type Attack, type Stance } from './stances.ts';

/** A newcomer's 1500 is taken for random play, and each level stands where its measured score against that puts it. */
const MARKS: Record<Exclude<Opponent, 'person'>, number> = { easy: 1510, perfect: 1630, reader: 1680 };

/** What happens when one's own stance meets the other fighter's. */
export interface Meeting {
  deals: Attack | null;
  takes: Attack | null;
  /** Whose attack comes first; null where initiative decides. */
  first: 'own' | 'other' | null;
  words: string;
}

function meetingOf(stances: Pair<Stance>): Meeting {
  const [deals, takes] = attacksOf(stances);
  const leader = leaderOf(stances);
  return { deals, takes, first: leader === null ? null : leader === 0 ? 'own' : 'other', words: clashOf(stances) };
}

const byStance = <T>(make: (stance: Stance) => T): Record<Stance, T> =>
  Object.fromEntries(STANCES.map((stance) => [stance, make(stance)])) as Record<Stance, T>;

export const MEETINGS = byStance((own) => byStance((other) => meetingOf([own, other])));

export interface TacticsView extends Omit<TacticsState, 'picks' | 'memory' | 'history'> {
  /** Whether each side has made its secret choice. */
  hasChosen: Pair<boolean>;
  /** The stances of this duel's rounds, oldest first. */
  trail: Pair<Stance>[];
  /** The number of the duel in hand. */
  duel: number;
  isDuelOver: boolean;
  winsNeeded: number;
  /** By one's own stance and then the other's, for the cards. */
  meetings: typeof MEETINGS;
  /** What the computer has to say once the match is over. */
  remarks: string[];
}

function remarksAfter(state: TacticsState): string[] {
  if (state.opponent === 'reader') return remarksOn(habitsToTell(habitsKnown(state)));
  if (state.opponent !== 'easy' || state.taker === 0) return [];
  return ['Here is a secret: I always go in order. Strike, Heavy, Guard, Feint, and round again!'];
}

export function view(state: TacticsState): TacticsView {
  const { picks, memory, history, ...shown } = state;
  const opening = history.findLastIndex(({ opensDuel }) => opensDuel);
  return {
    ...shown,
    hasChosen: bothSides((side) => picks[side] !== null),
    trail: state.last ? history.slice(Math.max(0, opening)).map(({ stances }) => stances) : [],
    duel: sum(state.wins) + (state.taker === null ? 1 : 0),
    isDuelOver: isDuelOver(state),
    winsNeeded: winsNeeded(state),
    meetings: MEETINGS,
    remarks: isMatchOver(state) ? remarksAfter(state) : [],
  };
}

export function seatsOf({ fighters, opponent }: Pick<TacticsState, 'fighters' | 'opponent'>): Pair<Seat> {
  const seats = bothSides((side): Seat => {
    const { name, character } = fighters[side];
    if (side === 0 || opponent === 'person') return { name: character?.name ?? name, player: 'person', person: name };
    return { name: character?.name ?? capitalize(opponent), player: opponent, rating: MARKS[opponent] };
  });
  if (seats[0].name !== seats[1].name) return seats;
  // One character can fight on both sides, and a person can be called Easy.
  return bothSides((side) => ({ ...seats[side], name: `${seats[side].name} (${side === 0 ? 'left' : 'right'})` }));
}

/** Where the match stands, in a few words. */
export function statusOf(state: TacticsState): string {
  const { round, hp, wins, bestOf } = state;
  if (round === 0) return 'About to begin';
  const health = `${hp.map((left) => Math.max(0, left)).join(' HP to ')} after round ${round}`;
  return bestOf === 1 ? health : `${wins.join('–')} in duels, ${health}`;
}
