import { request } from '../../../ui/bridge.ts';
import type { HomeEntry } from '../../../ui/game-card.ts';
import { localDate } from '../../../ui/local-day.ts';

export async function dailyRoadEntry(): Promise<HomeEntry> {
  const { dailyScores } = await request('expedition.record', null);
  const best = dailyScores.find(({ date }) => date === localDate());
  return {
    title: 'The daily road',
    detail: best ? `${best.name} leads with ${best.score} points` : 'The same for all',
    action: 'Set out',
    path: ['party', 'expedition', 'daily'],
  };
}
