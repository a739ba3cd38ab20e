import { request } from '../../../ui/bridge.ts';
import type { HomeEntry } from '../../../ui/game-card.ts';

/** The player's own date, as "2026-12-27". Home asks for it, and a locale's date format would load all its tables. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export async function dailyRoadEntry(): Promise<HomeEntry> {
  const { dailyScores } = await request('expedition.record', null);
  const best = dailyScores.find(({ date }) => date === today());
  return {
    title: 'The daily road',
    detail: best ? `${best.name} leads with ${best.score} points` : 'The same for all',
    action: 'Set out',
    path: ['party', 'expedition', 'daily'],
  };
}
