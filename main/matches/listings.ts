import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import { GAME_IDS } from '../../engine/games.ts';
import type { HistoryFilter, HistoryPage } from '../../preload/calls/history.ts';
import type { MatchListing } from '../../preload/calls/matches.ts';
import { idMatches } from '../storage/match-id.ts';
import { ORIGINS } from '../storage/match-record.ts';
import type { Matches } from './matches.ts';
import { listingOf } from './present.ts';

const PAGE_SIZE = 25;
const MOST_OFFERED = 4;
/** Only the newest matches are looked at, so that start-up does not depend on how many there are. */
const MOST_CONSIDERED = 40;

/** Which page of History is wanted. */
export const pageSchema = z.strictObject({
  game: z.enum(GAME_IDS).optional(),
  status: z.enum(['unfinished', 'finished']).optional(),
  origin: z.enum(ORIGINS).optional(),
  page: z.int().min(0),
});

type Shelf = Pick<Matches, 'files' | 'closeIfOver'>;

/** Nothing for a match that cannot be read; the player has been alerted to it. */
function readListing(matches: Shelf, id: string): MatchListing | undefined {
  try {
    const ends = matches.files.readEnds(id);
    matches.closeIfOver(id, ends);
    return listingOf(id, ends);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function latestUnfinished(matches: Shelf): MatchListing[] {
  const { files } = matches;
  const newest = files.ids('unfinished').sort().slice(-MOST_CONSIDERED);
  const byLastPlay = newest.map((id) => ({ id, at: files.writtenAt(id) })).sort((a, b) => b.at - a.at);
  const listings: MatchListing[] = [];
  for (const { id } of byLastPlay) {
    const listing = readListing(matches, id);
    if (listing && !listing.outcome && listings.push(listing) === MOST_OFFERED) break;
  }
  return listings;
}

export function idsFitting({ files }: Matches, filter: HistoryFilter): string[] {
  const states = filter.status ? [filter.status] : (['unfinished', 'finished'] as const);
  return states.flatMap((state) => files.ids(state)).filter((id) => idMatches(id, filter));
}

/** Newest first. Only the page's own files are read. */
export function historyPage(
  matches: Matches,
  filter: HistoryFilter,
  wanted: number,
  ids = idsFitting(matches, filter),
): HistoryPage {
  const pages = Math.max(1, Math.ceil(ids.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const shown = ids
    .sort()
    .reverse()
    .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return { listings: shown.flatMap((id) => readListing(matches, id) ?? []), page, pages, total: ids.length };
}
