import path from 'node:path';
import type { PigView } from '../../engine/pig/types.ts';
import { scratchFolder, startTestApp, type TestApp } from '../testing.ts';

export const pigOptions = (first = 'person', second = 'perfect', goal = 60) => ({
  players: [
    { name: 'Ada', player: first },
    { name: 'Bo', player: second },
  ],
  dice: 1,
  goal,
});

/** Plays a Pig match to its end, with each person holding after a single roll, which is poor play. */
export async function playTimidly(app: TestApp, id: string, coached = false) {
  if (coached) await app.call('match.markCoached', { id });
  let { position } = await app.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    const next =
      position.waitingFor === 'person'
        ? app.call('match.act', { ...at, action: { type: (position.view as PigView).canHold ? 'hold' : 'roll' } })
        : app.call('match.advance', { ...at, all: true });
    ({ position } = await next);
  }
  return position;
}

export async function finishedPig(app: TestApp, options: object = pigOptions(), coached = false) {
  const { id } = await app.call('match.start', { game: 'pig', options });
  return { id, end: await playTimidly(app, id, coached) };
}

/** A Pig match between people, or computers named by their level, in which all but the winner give up. */
export async function playedBy(app: TestApp, names: string[], winner: number) {
  const players = names.map((name) => ({ name, player: /^(easy|normal|perfect)$/.test(name) ? name : 'person' }));
  const { id } = await app.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } });
  const losers = [...names.keys()].filter((seat) => seat !== winner);
  for (const [revision, seat] of losers.entries()) await app.call('match.giveUp', { id, revision, seat });
  return { id };
}

/** An app whose clock is set by the test. It ticks at each reading, as a real one does. */
export function appAt(start: string) {
  const clock = { time: Date.parse(start), set: (time: string) => void (clock.time = Date.parse(time)) };
  return { clock, app: startTestApp({ now: () => clock.time++ }) };
}

export async function exported(app: TestApp, id: string) {
  const file = path.join(scratchFolder(), 'a.dicehall-match');
  app.desktop.chooseSavePath.mockResolvedValue(file);
  await app.call('history.export', { id });
  return file;
}

export async function open(app: TestApp, file: string) {
  app.desktop.chooseFiles.mockResolvedValue([file]);
  await app.call('history.import', null);
  return (await app.call('files.takeArrivals', null))[0];
}
