// What a replay looks like from outside, and how large one may be. Main uses this, so it does without the simulator.
import { Refusal } from '../../core/result.ts';

/** A page of 1,000 turns, at which Showdown draws a battle, has about 2 MB, and a player's own stream about 3. */
const MOST_BYTES = 8_000_000;
export const MOST_TURNS = 2000;

const LOG_LINE = /(?:^|\\n|["'>])[ \t]*\|(?:player\|p[12]\||init\|battle|(?:switch|move)\|p[12][a-c]: |gen\|\d)/m;
const AROUND_A_LOG = /battle-log-data|"p1team"\s*:|replay\.pokemonshowdown\.com/;

export const isBareLink = (text: string): boolean => /^\s*https?:\/\/\S+\s*$/.test(text);

export function checkReplaySize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal('too-large', 'This is more than 8 MB, which no replay of one battle is.');
}

/** Whether the start of a text is meant as a replay. A link counts, so that it can be told how to become one. */
export function looksLikeReplay(start: string): boolean {
  return LOG_LINE.test(start) || AROUND_A_LOG.test(start) || isBareLink(start);
}
