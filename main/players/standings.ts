import rate from 'glicko2-lite';
import { sameName } from '../../engine/core/seats.ts';
import { GAME_IDS } from '../../engine/games.ts';
import type {
  GameStandings,
  MonthScore,
  PlayerRecord,
  PlayerStanding,
  Rival,
  Score,
} from '../../preload/calls/players.ts';
import type { MatchResult } from './store.ts';

type Placed = MatchResult['seats'][number];
type Rating = ReturnType<typeof rate>;

const NEWCOMER: Rating = { rating: 1500, rd: 350, vol: 0.06 };
/** The deviation above which a rating is still a guess. */
const PROVISIONAL = 110;
/** For a game that has measured none of its own. */
const MARKS: Record<string, number> = { easy: 1200, normal: 1500, hard: 1700, expert: 1900, perfect: 1900 };
const POINTS: Record<keyof Score, number> = { won: 1, drawn: 0.5, lost: 0 };

const markOf = ({ rating, player }: Placed): number => rating ?? MARKS[player] ?? NEWCOMER.rating;

/** A person who has been removed stays as a guest, so that their opponents keep their results. */
function rivalOf({ person, player }: Placed): Rival {
  return { name: person ?? (player === 'person' ? 'guest' : player), isPerson: person !== null };
}

const sameRival = (a: Rival, b: Rival): boolean => a.name === b.name && a.isPerson === b.isPerson;

function scoreIn({ seats }: MatchResult, seat: Placed): keyof Score {
  if (seat.place !== 1) return 'lost';
  return seats.some((other) => other !== seat && other.place === 1) ? 'drawn' : 'won';
}

/** -1 if the player has none. */
export const seatOf = ({ seats }: MatchResult, player: string): number =>
  seats.findIndex(({ person }) => person !== null && sameName(person, player));

/** Only winning counts, so two who both lost have no result against each other. */
function meetings({ seats }: MatchResult, seat: Placed): [Placed, keyof Score][] {
  return seats
    .filter((other) => other !== seat && Math.min(other.place, seat.place) === 1)
    .map((other) => [other, other.place === seat.place ? 'drawn' : seat.place === 1 ? 'won' : 'lost']);
}

/** `chance` is the first seat's between equal players, where the two start unevenly. */
type RatedResult = MatchResult & { chance?: number };

/** What its start is worth to a seat, in points of rating. */
function headStart({ seats, chance = 0.5 }: RatedResult, seat: Placed): number {
  const own = seat === seats[0] ? chance : 1 - chance;
  return 400 * Math.log10(own / (1 - own));
}

function ratingsAfter(results: RatedResult[]): Map<string, Rating> {
  const ratings = new Map<string, Rating>();
  const ratingOf = (seat: Placed): Rating =>
    seat.person === null ? { ...NEWCOMER, rating: markOf(seat), rd: 0 } : (ratings.get(seat.person) ?? NEWCOMER);
  for (const result of results) {
    const next = result.seats.flatMap((seat): [string, Rating][] => {
      if (seat.person === null) return [];
      const { rating, rd, vol } = ratingOf(seat);
      const games = meetings(result, seat).map(([other, score]): rate.Opponent => [
        ratingOf(other).rating - headStart(result, seat),
        ratingOf(other).rd,
        POINTS[score],
      ]);
      return [[seat.person, rate(rating, rd, vol, games)]];
    });
    for (const [name, rating] of next) ratings.set(name, rating);
  }
  return ratings;
}

/** Over results that the player has a seat in, oldest first. */
export function recordOf(player: string, results: MatchResult[]): PlayerRecord {
  const record: PlayerRecord = { won: 0, drawn: 0, lost: 0, streak: 0, longestStreak: 0, against: [] };
  for (const result of results) {
    const seat = result.seats[seatOf(result, player)];
    const score = scoreIn(result, seat);
    record[score]++;
    record.streak = score === 'won' ? record.streak + 1 : 0;
    record.longestStreak = Math.max(record.longestStreak, record.streak);
    for (const [other, score] of meetings(result, seat)) {
      const rival = rivalOf(other);
      const known = record.against.find((known) => sameRival(known, rival));
      if (known) known[score]++;
      else record.against.push({ ...rival, won: 0, drawn: 0, lost: 0, [score]: 1 });
    }
  }
  return record;
}

function standingOf(name: string, rated: Rating | undefined, results: MatchResult[]): PlayerStanding {
  const own = results.filter(({ seats }) => seats.some(({ person }) => person === name));
  const rating = rated ? Math.round(rated.rating) : null;
  return { name, rating, isProvisional: !rated || rated.rd > PROVISIONAL, ...recordOf(name, own) };
}

/** As a family would have it: by wins, then by losses, then by who beat whom. A rating only breaks what tie is left. */
function betterFirst(a: PlayerStanding, b: PlayerStanding): number {
  const between = b.against.find(({ name, isPerson }) => isPerson && name === a.name);
  const lead = between ? between.won - between.lost : 0;
  return b.won - a.won || a.lost - b.lost || lead || (b.rating ?? 0) - (a.rating ?? 0);
}

/** `all` is oldest first. */
export function standingsOf(all: RatedResult[]): GameStandings[] {
  return GAME_IDS.map((game) => {
    const results = all.filter((result) => result.game === game);
    const rated = results.filter(({ isUnrated }) => !isUnrated);
    const ratings = ratingsAfter(rated);
    const names = new Set(results.flatMap(({ seats }) => seats.flatMap(({ person }) => person ?? [])));
    const computers = rated.flatMap(({ seats }) => seats).filter(({ player }) => !['person', 'dice'].includes(player));
    const marks = new Map(computers.map((seat) => [seat.player, markOf(seat)]));
    return {
      game,
      players: [...names].map((name) => standingOf(name, ratings.get(name), results)).sort(betterFirst),
      marks: [...marks].map(([level, rating]) => ({ level, rating })),
      settings: [...new Set(results.flatMap(({ settings }) => settings ?? []))],
    };
  }).filter(({ players }) => players.length > 0);
}

function monthOf({ playedAt }: MatchResult): number {
  const date = new Date(playedAt);
  return date.getFullYear() * 12 + date.getMonth();
}

function tableOf({ game, seats }: MatchResult): string {
  return [game, ...seats.map((seat) => JSON.stringify(rivalOf(seat))).sort()].join();
}

/** The score among a match's players, in its game and month. */
export function monthScore(all: MatchResult[], id: string): MonthScore | null {
  const match = all.find((result) => result.id === id);
  if (!match) return null;
  const table = tableOf(match);
  const results = all.filter((result) => monthOf(result) === monthOf(match) && tableOf(result) === table);
  const winners = results.flatMap((result) => result.seats.filter((seat) => scoreIn(result, seat) === 'won'));
  const rivals = match.seats
    .map(rivalOf)
    .filter((rival, index, seated) => seated.findIndex((other) => sameRival(rival, other)) === index)
    .map((rival) => ({ ...rival, wins: winners.filter((seat) => sameRival(rivalOf(seat), rival)).length }));
  return { rivals: rivals.sort((a, b) => b.wins - a.wins), draws: results.length - winners.length };
}
