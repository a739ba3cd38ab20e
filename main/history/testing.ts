import type { PigView } from '../../engine/pig/types.ts';
import type { TestApp } from '../testing.ts';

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
  let { position } = await app.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    const action = { type: (position.view as PigView).canHold ? 'hold' : 'roll' };
    const next =
      position.waitingFor === 'person'
        ? app.call('match.act', { ...at, action, coached })
        : app.call('match.advance', { ...at, all: true });
    ({ position } = await next);
  }
  return position;
}

export async function finishedPig(app: TestApp, options = pigOptions(), coached = false) {
  const { id } = await app.call('match.start', { game: 'pig', options });
  return { id, end: await playTimidly(app, id, coached) };
}
