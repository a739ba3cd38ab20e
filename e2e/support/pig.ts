import type { PigView } from '../../engine/pig/types.ts';
import { expect, type Hall } from './app.ts';

export const matchId = ({ page }: Hall) => page.url().split('/').at(-1)!;

export async function pigPosition(hall: Hall) {
  const { position } = await hall.call('match.open', { id: matchId(hall) });
  return { ...position, view: position.view as PigView };
}

/** Waits until the screen shows the end, or waits for a person, later than `revision`. */
export async function waiting(hall: Hall, revision: number) {
  await expect(async () => {
    const { position, log } = await hall.call('match.open', { id: matchId(hall) });
    expect(position.revision).toBeGreaterThan(revision);
    expect(position.waitingFor === 'person' || position.outcome !== null).toBe(true);
    const lines = log.length > 0 ? log.map(({ text }) => text) : ['Nothing has happened yet.'];
    expect((await hall.log.allTextContents()).slice(-20)).toEqual(lines.slice(-20));
    if (!position.outcome) expect(await hall.button('Roll').isEnabled()).toBe(true);
  }).toPass({ intervals: [20, 50], timeout: 30_000 });
  return pigPosition(hall);
}

/** The same, but it makes people's first rolls, so that Roll and Hold are both open. */
export async function settled(hall: Hall, revision = -1) {
  let position = await waiting(hall, revision);
  while (!position.outcome && !position.view.canHold) {
    await hall.page.keyboard.press('r');
    position = await waiting(hall, position.revision);
  }
  return position;
}

export async function pressAndSettle(hall: Hall, key: string) {
  const { revision } = await pigPosition(hall);
  await hall.page.keyboard.press(key);
  return settled(hall, revision);
}

/** Starts a match through the bridge and shows it. A name that is a level seats the computer. */
export async function showPig(hall: Hall, names: string[], goal = 100) {
  const players = names.map((name) => (/^[a-z]/.test(name) ? { name: '', player: name } : { name, player: 'person' }));
  const { id } = await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal } });
  await hall.goTo('match', id);
  return settled(hall);
}
