import { expect, type Hall } from './app.ts';

export const cardsOf = (hall: Hall, name: string) => hall.page.getByRole('group', { name: `${name}'s stances` });

/** Between Ada and Bo or the computer, with the usual fighters. */
export async function startTactics(hall: Hall, terms: { opponent: string; bestOf: number }) {
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 14, hit: 12, die: 6 }));
  const { id } = await hall.call('match.start', { game: 'tactics', options: { fighters, ...terms } });
  await hall.goTo('match', id);
  await expect(cardsOf(hall, 'Ada')).toBeVisible();
}

/** Presses each round's keys, with animation off, until a fighter falls. Rounds are counted from 0. */
export async function playDuel(hall: Hall, keysOf: (round: number) => string[]) {
  const rounds = hall.log.filter({ hasText: /^Round \d+$/ });
  const end = hall.result.or(hall.button('Next duel'));
  for (let round = 0; !(await end.isVisible()); round++) {
    const played = await rounds.count();
    for (const key of keysOf(round)) await hall.page.keyboard.press(key);
    await expect(rounds).toHaveCount(played + 1);
  }
}
