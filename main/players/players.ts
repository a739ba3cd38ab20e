import { peopleIn, type Seat } from '../../engine/core/seats.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import type { KnownNames, Whose } from '../../preload/calls/players.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { allMatchIds, MatchCache } from '../matches/match-cache.ts';
import { listingOf } from '../matches/present.ts';
import { Document } from '../storage/document.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import { idMatches } from '../storage/match-id.ts';
import { People } from './people.ts';
import { seatOf } from './standings.ts';
import { PLAYERS, type MatchResult, type Person, type SavedPlayers } from './store.ts';

/** `isKept` if its match has been deleted. */
export type CountedResult = MatchResult & { game: GameId; isKept: boolean };

/** Who sat at a match. */
type Seating = Pick<MatchResult, 'id' | 'seats'>;

/** The matches in History, and the results kept from those that were deleted. */
interface Played {
  listings: MatchListing[];
  kept: MatchResult[];
}

const startOf = (id: string): number => parseInt(id.split('-')[0], 36);

function seatedIn({ seats, outcome, personIds }: MatchListing): MatchResult['seats'] {
  return peopleIn(seats).map((person, seat) => {
    const { player, rating } = seats[seat];
    return { person, personId: personIds?.[seat] ?? undefined, player, rating, place: outcome?.placings[seat] ?? 0 };
  });
}

/** Nothing for a match that does not count. */
function resultOf(listing: MatchListing): MatchResult[] {
  const { id, game, origin, outcome, uncounted, playedAt, coached, settings, isUnrated, matchup } = listing;
  const seats = seatedIn(listing);
  const counts = outcome && !uncounted && origin === 'played' && seats.some(({ person }) => person !== null);
  return counts ? [{ id, game, playedAt, coached, settings, isUnrated, matchup, seats }] : [];
}

/** Who has played here, and with what results. A game that stores something of a player's stores their id. */
export class Players {
  readonly people: People;
  private readonly saved: Document<SavedPlayers>;
  private readonly index: MatchCache<MatchListing>;

  constructor(
    private readonly context: Pick<Context, 'data' | 'desktop' | 'trash' | 'stopping'>,
    private readonly files: MatchFiles,
  ) {
    this.saved = new Document(context.data, PLAYERS);
    this.people = new People(context, this.saved);
    this.index = new MatchCache(context, files, { name: 'listings', version: 2, from: (id) => this.listing(id) });
  }

  /** Makes the player, if the name is new. */
  idOf(name: string): string {
    return this.people.welcome([name])[0].id;
  }

  /** Saves nothing, so for a new name it gives an id under which nothing is stored. */
  findId(name: string): string {
    return this.people.named(name).id;
  }

  /** Compare stored ids through this, since two players may have been merged. Null for one who was removed. */
  presentId(id: string): string | null {
    const person = this.people.withId(id);
    return person === undefined ? id : (person?.id ?? null);
  }

  nameOf(id: string): string | null {
    return this.people.withId(id)?.name ?? null;
  }

  /** The ids for a new match's seats. If they cannot be saved, the match goes by its names alone. */
  seat(seats: Seat[]): (string | null)[] | undefined {
    const names = peopleIn(seats);
    if (!this.context.data.attempt(() => this.people.welcome(names.filter((name) => name !== null)))) return undefined;
    return names.map((name) => name && this.findId(name));
  }

  listing(id: string): MatchListing {
    return listingOf(id, this.files.readEnds(id));
  }

  async listings(ids: string[], watch?: Watch): Promise<MatchListing[]> {
    return [...(await this.index.of(ids, watch)).values()];
  }

  /** Turns a name that the match was played under into that player's name today. */
  namesNow(id: string): (name: string) => string {
    const listing = this.listing(id);
    const namesThen = peopleIn(listing.seats);
    const people = this.peopleOf(listing);
    return (name) => people[namesThen.indexOf(name)]?.name ?? name;
  }

  /** Who sits in each of a match's seats, as they are today. */
  peopleOf(listing: MatchListing): (Person | null)[] {
    return this.peopleAt({ id: listing.id, seats: seatedIn(listing) });
  }

  async names(): Promise<KnownNames> {
    const present = [...(await this.everyone()).values()];
    const names = present.map(({ name }) => name);
    const former = this.people.all
      .flatMap(({ id, name, formerNames = [] }) => [...formerNames, name].map((was) => ({ was, now: this.nameOf(id) })))
      .filter(({ was }) => !present.some(({ id }) => id === this.findId(was)));
    return { names, former: former.toReversed() };
  }

  /** The results that count, oldest first, under today's names and ids. A removed player's seat has no person. */
  async results(watch?: Watch, onlyOf?: GameId): Promise<CountedResult[]> {
    return this.counted(await this.played((id) => idMatches(id, { game: onlyOf }), watch));
  }

  async resultsAmong(ids: string[]): Promise<CountedResult[]> {
    return this.counted(await this.played((id) => ids.includes(id)));
  }

  private counted({ listings, kept }: Played): CountedResult[] {
    const results = [
      ...listings.flatMap(resultOf).map((result) => ({ ...result, isKept: false })),
      ...kept.map((result) => ({ ...result, isKept: true })),
    ];
    // Someone whom only an earlier release has seen is spelled as in their first match.
    const spellings = new Map<string, string>();
    return results
      .sort((a, b) => a.playedAt - b.playedAt)
      .flatMap((result) => {
        const people = this.peopleAt(result);
        // A result may have been kept by a later Dicehall, of a game that this one lacks.
        const game = GAME_IDS.find((id) => id === result.game);
        const ids = people.flatMap((person) => person?.id ?? []);
        // A merger can leave one person in two seats, and nobody has a result against themselves.
        if (!game || new Set(ids).size < ids.length) return [];
        const seats = result.seats.map((seat, place) => {
          const person = people[place];
          if (person && !spellings.has(person.id)) spellings.set(person.id, person.name);
          return { ...seat, person: spellings.get(person?.id ?? '') ?? null, personId: person?.id };
        });
        return [{ ...result, game, seats }];
      });
  }

  async resultsOf({ player, withCoach }: Whose, watch: Watch): Promise<CountedResult[]> {
    const results = await this.results(watch);
    return results.filter((result) => (withCoach || !result.coached) && seatOf(result, player) >= 0);
  }

  /** For matches that are about to be deleted. */
  async keepResults(ids: string[], isWanted: boolean): Promise<void> {
    const added = isWanted ? (await this.listings(ids)).flatMap(resultOf) : [];
    const { kept } = this.saved.value;
    const others = kept.filter(({ id }) => !ids.includes(id));
    if (added.length > 0 || others.length < kept.length)
      this.saved.write({ ...this.saved.value, kept: [...others, ...added] });
  }

  forgetKept(): void {
    this.saved.write({ ...this.saved.value, kept: [] });
  }

  private peopleAt({ id, seats }: Seating): (Person | null)[] {
    return seats.map(({ person, personId }) =>
      person === null ? null : this.people.seated(person, personId, startOf(id)),
    );
  }

  private async played(isAsked: (id: string) => boolean, watch?: Watch): Promise<Played> {
    const isWanted = (id: string): boolean => idMatches(id, { origin: 'played' }) && isAsked(id);
    const ids = allMatchIds(this.files).filter(isWanted);
    const present = new Set(ids);
    const kept = this.saved.value.kept.filter(({ id }) => isWanted(id) && !present.has(id));
    return { listings: await this.listings(ids, watch), kept };
  }

  /** By id. Whoever last made choices comes first, since the rest may be only the names of fighters. */
  private async everyone(): Promise<Map<string, Person>> {
    const { listings, kept } = await this.played(() => true);
    const chose = ({ seats }: Seating): number => Number(seats.some(({ player }) => player === 'person'));
    const seatings = [...listings.map((listing) => ({ ...listing, seats: seatedIn(listing) })), ...kept];
    const people = [
      ...seatings
        .sort((a, b) => chose(b) - chose(a) || b.playedAt - a.playedAt)
        .flatMap((seating) => this.peopleAt(seating)),
      ...this.saved.value.added.map(({ name, at }) => this.people.seated(name, undefined, at)),
      ...this.people.present,
    ];
    return new Map(people.flatMap((person) => (person ? [[person.id, person]] : [])));
  }
}
