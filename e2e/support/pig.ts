import type { PigView } from '../../engine/pig/types.ts';
import { expect, type Hall } from './app.ts';

export const matchId = ({ page }: Hall) => page.url().split('/').at(-1)!;

export async function pigPosition(hall: Hall) {
  const { position } = await hall.call('match.open', { id: matchId(hall) });
  return { ...position, view: position.view as PigView };
}

/** Presses a key that makes a move, and waits until the screen shows a person's next choice or the end. */
export async function pressAndSettle(hall: Hall, key: string) {
  const { revision } = await pigPosition(hall);
  await hall.page.keyboard.press(key);
  await expect(async () => {
    const { position, log } = await hall.call('match.open', { id: matchId(hall) });
    expect(position.revision).toBeGreaterThan(revision);
    expect(position.waitingFor === 'person' || position.outcome !== null).toBe(true);
    expect((await hall.log.allTextContents()).slice(-20)).toEqual(log.slice(-20).map(({ text }) => text));
  }).toPass({ intervals: [20, 50], timeout: 20_000 });
  return pigPosition(hall);
}
