import type { EnemyId } from '../../engine/expedition/content/enemies.ts';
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
  /** For each character. */
  experience: number;
  /** `member` is the character's id in the roster, or null for a hired hand. */
  heroes: { member: string | null; name: string; class: CharacterClass }[];
  enemies: EnemyId[];
  relics: RelicId[];
}

export interface ExpeditionRecord {
  /** The latest first. */
  runs: PastRun[];
  /** Runs under way, the latest first. */
  unfinished: string[];
  highestOpenTier: number;
  /** The highest tier won with each class; 0 for none. */
  bestTiers: Record<CharacterClass, number>;
}

export interface ExpeditionCalls {
  'expedition.record'(input: null): ExpeditionRecord;
}
