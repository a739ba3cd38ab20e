import type { GameId } from '../../engine/games.ts';
import type { PigView } from '../../engine/pig/types.ts';
import type { Hall } from './app.ts';

/** A whole match of Pig through the bridge, with the person holding from a turn total of `holdAt`. */
export async function playPig(hall: Hall, opponent: string, holdAt: number, coached = false, name = 'Ada') {
  const players = [
    { name, player: 'person' },
    { name: 'Computer', player: opponent },
  ];
  const { id } = await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 60 } });
  if (coached) await hall.call('match.markCoached', { id });
  let { position } = await hall.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    const action = { type: (position.view as PigView).turnTotal >= holdAt ? 'hold' : 'roll' };
    const next =
      position.waitingFor === 'person'
        ? hall.call('match.act', { ...at, action })
        : hall.call('match.advance', { ...at, all: true });
    ({ position } = await next);
  }
  return id;
}

/** A whole match that needs no person. */
export async function watch(hall: Hall, game: GameId, options: object) {
  const { id } = await hall.call('match.start', { game, options });
  await hall.call('match.advance', { id, revision: 0, all: true });
  return id;
}
