import type { EnemyId } from '../../engine/expedition/content/enemies.ts';
import type { FeatId } from '../../engine/expedition/content/feats.ts';
import type { RelicId } from '../../engine/expedition/content/relics.ts';
import type { CharacterClass } from '../../engine/party/tables.ts';

export interface PastRun {
  /** The match's id. The match itself may have been deleted since. */
  id: string;
  endedAt: number;
  tier: number;
  seed: number;
  result: 'won' | 'lost' | 'given up';
  /** How it ended, in a sentence. */
  ending: string;
  fightsWon: number;
  /** A hint was used, or the expert played a fight. */
  coached: boolean;
  /** The expert played at least half of its fights, so it opened nothing. */
  handedOver: boolean;
  /** For each character. */
  experience: number;
  /** `member` is the character's id in the roster, or null for a hired hand. */
  heroes: { member: string | null; name: string; class: string }[];
}

/** A player's first run on the daily road of a date. */
export interface DailyScore {
  date: string;
  name: string;
  score: number;
  /** To pass on. */
  line: string;
  coached: boolean;
}

export interface ExpeditionRecord {
  /** The latest first. */
  runs: PastRun[];
  /** Runs under way, the latest first. */
  unfinished: string[];
  highestOpenTier: number;
  /** The highest tier won with each class; 0 for none. */
  bestTiers: Record<CharacterClass, number>;
  /** All that have been met, found and earned. */
  enemies: EnemyId[];
  relics: RelicId[];
  feats: FeatId[];
  /** The highest first. */
  dailyScores: DailyScore[];
}

export interface ExpeditionCalls {
  'expedition.record'(input: null): ExpeditionRecord;
}
