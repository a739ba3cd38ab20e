import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import { nameClash, nameKey, peopleIn, sameName } from '../../engine/core/seats.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import type { KnownNames, Whose } from '../../preload/calls/players.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { allMatchIds, MatchCache } from '../history/match-cache.ts';
import { listingOf } from '../matches/present.ts';
import { Document } from '../storage/document.ts';
import type { MatchFiles } from '../storage/match-files.ts';
import type { Bin } from '../storage/trash.ts';
import { presentName, type NameChange } from './names.ts';
import { seatOf } from './standings.ts';
import { PLAYERS, type MatchResult, type SavedPlayers } from './store.ts';

/** `isKept` if its match has been deleted. */
export type CountedResult = MatchResult & { isKept: boolean };

const startOf = (id: string): number => parseInt(id.split('-')[0], 36);

function seatedIn({ seats, outcome }: MatchListing): MatchResult['seats'] {
  return peopleIn(seats).map((person, seat) => {
    const { player, rating } = seats[seat];
    return { person, player, rating, place: outcome?.placings[seat] ?? 0 };
  });
}

/** Nothing for a match that does not count. */
function resultOf(listing: MatchListing): MatchResult[] {
  const { id, game, origin, outcome, uncounted, playedAt, coached, settings } = listing;
  const seats = seatedIn(listing);
  const counts = outcome && !uncounted && origin === 'played' && seats.some(({ person }) => person !== null);
  return counts ? [{ id, game, playedAt, coached, settings, seats }] : [];
}

/** Who has played here, and with what results. A player is a name that was used in a match. */
export class Players {
  private readonly saved: Document<SavedPlayers>;
  private readonly index: MatchCache<MatchListing>;
  private readonly bin: Bin<string>;

  constructor(
    private readonly context: Context,
    private readonly files: MatchFiles,
  ) {
    this.saved = new Document(context.data, PLAYERS);
    this.index = new MatchCache(context, files, {
      name: 'listings',
      version: 1,
      from: (id) => this.listing(id),
    });
    this.bin = context.trash.bin({
      name: 'player',
      title: 'Player',
      schema: z.string(),
      putBack: (change) => this.dropChange(change),
    });
  }

  listing(id: string): MatchListing {
    return listingOf(id, this.files.readEnds(id));
  }

  async listings(ids: string[], watch?: Watch): Promise<MatchListing[]> {
    return [...(await this.index.of(ids, watch)).values()];
  }

  /** Today's name of whoever used `name` at that time; null if they have been removed. */
  nameNow(name: string, time: number): string | null {
    return presentName(this.saved.value.changes, name, time);
  }

  /** Today's names of a match's people, by seat. */
  peopleNow(id: string, people: (string | null)[]): (string | null)[] {
    return people.map((person) => person && this.nameNow(person, startOf(id)));
  }

  async names(): Promise<KnownNames> {
    const { names } = await this.everything();
    const former = this.saved.value.changes
      .filter(({ from }) => !names.has(nameKey(from)))
      .map(({ from, at }) => ({ was: from, now: this.nameNow(from, at) }));
    return { names: [...names.values()], former: former.toReversed() };
  }

  /** The results that count, oldest first, under today's names. A removed player's seat has no person. */
  async results(watch?: Watch): Promise<CountedResult[]> {
    const { listings, kept, names } = await this.everything(watch);
    return (
      [...listings.flatMap(resultOf), ...kept]
        .sort((a, b) => a.playedAt - b.playedAt)
        .map((result) => {
          const people = this.peopleNow(
            result.id,
            result.seats.map(({ person }) => person),
          );
          const spelled = people.map((person) => person && (names.get(nameKey(person)) ?? person));
          const seats = result.seats.map((seat, index) => ({ ...seat, person: spelled[index] }));
          return { ...result, seats, isKept: kept.includes(result) };
        })
        // A merger can leave one person in two seats, and nobody has a result against themselves.
        .filter(({ seats }) => !nameClash(seats.map(({ person }) => person)))
    );
  }

  async resultsOf({ player, withCoach }: Whose, watch: Watch): Promise<CountedResult[]> {
    const results = await this.results(watch);
    return results.filter((result) => (withCoach || !result.coached) && seatOf(result, player) >= 0);
  }

  /** Saves a name that is used outside a match. */
  add(name: string): void {
    const { added } = this.saved.value;
    if (added.some((other) => sameName(this.nameNow(other.name, other.at) ?? '', name))) return;
    this.write({ added: [...added, { name, at: this.context.now() }] });
  }

  rename(from: string, to: string): string {
    return this.addChange({ id: randomUUID(), at: this.context.now(), from, to });
  }

  remove(name: string): string {
    const change = { id: randomUUID(), at: this.context.now(), from: name, to: null };
    return this.bin.discard({ id: change.id, name, kept: change.id }, () => this.addChange(change));
  }

  undo(id: string): void {
    const change = this.saved.value.changes.find((change) => change.id === id);
    if (!change) throw new Refusal('stale', 'That has been undone already.');
    if (change.to === null) this.bin.restore(id);
    else this.dropChange(id);
  }

  /** For matches that are about to be deleted. */
  async keepResults(ids: string[], isWanted: boolean): Promise<void> {
    const added = isWanted ? (await this.listings(ids)).flatMap(resultOf) : [];
    const { kept } = this.saved.value;
    const others = kept.filter(({ id }) => !ids.includes(id));
    if (added.length > 0 || others.length < kept.length) this.write({ kept: [...others, ...added] });
  }

  forgetKept(): void {
    this.write({ kept: [] });
  }

  private async everything(
    watch?: Watch,
  ): Promise<{ listings: MatchListing[]; kept: MatchResult[]; names: Map<string, string> }> {
    const ids = allMatchIds(this.files);
    const listings = (await this.listings(ids, watch)).filter(({ origin }) => origin === 'played');
    const present = new Set(ids);
    const kept = this.saved.value.kept.filter(({ id }) => !present.has(id));
    const used = [
      ...[...listings.map((listing) => ({ ...listing, seats: seatedIn(listing) })), ...kept].map(
        ({ id, playedAt, seats }) => ({
          at: playedAt,
          chose: seats.some(({ player }) => player === 'person'),
          people: this.peopleNow(
            id,
            seats.map(({ person }) => person),
          ),
        }),
      ),
      ...this.saved.value.added.map(({ name, at }) => ({ at, chose: true, people: [this.nameNow(name, at)] })),
    ].sort((a, b) => Number(b.chose) - Number(a.chose) || b.at - a.at);

    // Whoever last made choices comes first, since the rest may be only the names of fighters.
    const names = new Map<string, string>();
    for (const name of used.flatMap(({ people }) => people)) if (name !== null) names.set(nameKey(name), name);
    return { listings, kept, names };
  }

  private addChange(change: NameChange): string {
    this.write({ changes: [...this.saved.value.changes, change] });
    return change.id;
  }

  private dropChange(id: string): void {
    this.write({ changes: this.saved.value.changes.filter((change) => change.id !== id) });
  }

  private write(changed: Partial<SavedPlayers>): void {
    this.saved.write({ ...this.saved.value, ...changed });
  }
}
