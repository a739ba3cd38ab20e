import type { GameId } from '../../engine/games.ts';
import type { PigView } from '../../engine/pig/types.ts';
import type { BattleView } from '../../engine/pokemon/view.ts';
import type { Position } from '../../preload/calls/matches.ts';
import type { Hall } from './app.ts';

async function playThrough(hall: Hall, id: string, choose: (position: Position) => unknown) {
  let { position } = await hall.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    ({ position } = await (position.waitingFor === 'person'
      ? hall.call('match.act', { ...at, action: choose(position) })
      : hall.call('match.advance', { ...at, all: true })));
  }
}

/** A whole match of Pig through the bridge, with the person holding from a turn total of `holdAt`. */
export async function playPig(hall: Hall, opponent: string, holdAt: number, coached = false, name = 'Ada') {
  const players = [
    { name, player: 'person' },
    { name: 'Computer', player: opponent },
  ];
  const { id } = await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 60 } });
  if (coached) await hall.call('match.markCoached', { id });
  await playThrough(hall, id, ({ view }) => ({ type: (view as PigView).turnTotal >= holdAt ? 'hold' : 'roll' }));
  return id;
}

/** A whole classic battle against Perfect, in which the person uses each move in turn. */
export async function playClassic(hall: Hall, person: string) {
  const players = [
    { species: 'Golem', player: 'person', person },
    { species: 'Pinsir', player: 'perfect' },
  ];
  const { id } = await hall.call('match.start', { game: 'pokemon', options: { players } });
  await playThrough(hall, id, ({ view, revision }) => ({
    move: (view as BattleView).fighters[0].moves[Math.floor(revision / 2) % 4].name,
  }));
  return id;
}

/** A whole match that needs no person. */
export async function watch(hall: Hall, game: GameId, options: object) {
  const { id } = await hall.call('match.start', { game, options });
  await hall.call('match.advance', { id, revision: 0, all: true });
  return id;
}
