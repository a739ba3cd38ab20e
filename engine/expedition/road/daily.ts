// The daily road: one seed, party and twist for a date, the same for everyone, and its score.
import { sumBy } from '../../core/numbers.ts';
import { FEAT_IDS } from '../content/feats.ts';
import { RELICS, relicsFrom, type RelicId } from '../content/relics.ts';
import type { ExpeditionOptions, FightRecord, Run } from '../model.ts';
import { readyParty } from './ready-parties.ts';
import { newSeed, roadDice } from './seed.ts';

const DAILY_POINTS = { fight: 50, elite: 100, boss: 200 };

const numberOf = (date: string): number => Number(date.replaceAll('-', ''));

/** `date` is as in "2026-12-27". The twists come in turn. */
export function twistOn(date: string): RelicId {
  const twists = relicsFrom('twist');
  return twists[numberOf(date) % twists.length];
}

export function dailyRoad(date: string): ExpeditionOptions {
  const seed = newSeed(roadDice(numberOf(date), -3), FEAT_IDS);
  return { ...readyParty(seed), members: [], tier: 1, seed, daily: date };
}

/** Each fight that the player won themselves counts, and so does the health that it left the party. */
export function dailyScore({ fights }: Run): number {
  return sumBy(fights, ({ kind, won, delegated, health }) => (won && !delegated ? DAILY_POINTS[kind] + health : 0));
}

function markOf({ kind, won, delegated }: FightRecord): string {
  return !won ? '✕' : delegated ? '○' : { fight: '●', elite: '◆', boss: '★' }[kind];
}

/** One line to pass on. */
export function dailyLine(run: Run, date: string): string {
  const marks = run.fights.map(markOf).join('');
  return `Dicehall daily road ${date}, ${RELICS[twistOn(date)].name}: ${dailyScore(run)} points ${marks}`.trim();
}
