import { html, type TemplateResult } from 'lit';
import { CARDS, cardOfMatch } from '../games/index.ts';
import type { GameCard } from '../ui/game-card.ts';
import './home/home.ts';

export interface Page {
  /** Left out on the home screen. */
  title?: string;
  /** The game whose colour and help the page has. */
  card?: GameCard;
  content: TemplateResult;
}

export const HOME: Page = { content: html`<dh-home></dh-home>` };

/** Loads the code of the page at an address. */
export async function loadPage([first, ...rest]: string[]): Promise<Page> {
  if (first === 'match') {
    await import('./match-screen.ts');
    const card = cardOfMatch(rest[0] ?? '');
    return { title: card?.name ?? 'Match', card, content: html`<dh-match .matchId=${rest[0]}></dh-match>` };
  }
  if (first === 'review') {
    await import('./review/review-screen.ts');
    const card = cardOfMatch(rest[0] ?? '');
    return {
      title: card?.name ?? 'Review',
      card,
      content: html`<dh-review .matchId=${rest[0]} .start=${Number(rest[1])}></dh-review>`,
    };
  }
  if (first === 'podium') {
    await import('./night/podium-screen.ts');
    return { title: 'Games night', content: html`<dh-night-podium></dh-night-podium>` };
  }
  if (first === 'history') {
    await import('./history/history-screen.ts');
    return { title: 'History', content: html`<dh-history .tab=${rest[0] ?? 'matches'}></dh-history>` };
  }
  const card = CARDS.find(({ id }) => id === first);
  return card ? { title: card.name, card, content: (await card.load()).screen(rest) } : HOME;
}
