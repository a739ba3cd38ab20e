import { request } from '../../../ui/bridge.ts';
import type { HomeEntry } from '../../../ui/game-card.ts';

/** The player's own date. Swedes write theirs as "2026-12-27". */
export const today = (): string => new Date().toLocaleDateString('sv');

export async function dailyRoadEntry(): Promise<HomeEntry> {
  const { dailyScores } = await request('expedition.record', null);
  const best = dailyScores.find(({ date }) => date === today());
  return {
    title: 'The daily road',
    detail: best ? `${best.name} leads with ${best.score} points` : 'One expedition, the same for everyone',
    action: 'Set out',
    path: ['party', 'expedition', 'daily'],
  };
}
