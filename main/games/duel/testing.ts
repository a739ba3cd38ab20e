import type { TestApp } from '../../testing.ts';

export async function startTactics(app: TestApp, names: string[], terms: object, practice = false) {
  const fighters = names.map((name) => ({ name, hp: 14, hit: 12, die: 6 }));
  const { id } = await app.call('match.start', {
    game: 'tactics',
    options: { fighters, bestOf: 1, ...terms },
    practice,
  });
  return id;
}

/** The first player goes back and forth between Heavy and Guard, and a second between Strike and Feint. */
export async function playOn(app: TestApp, id: string, mostSteps = Infinity) {
  let { position } = await app.call('match.open', { id });
  while (!position.outcome && position.revision < mostSteps) {
    const { revision, waitingFor } = position;
    const { round, hasChosen, isDuelOver } = position.view as {
      round: number;
      hasChosen: boolean[];
      isDuelOver: boolean;
    };
    const side = Number(hasChosen[0]);
    const stance = [
      ['heavy', 'guard'],
      ['strike', 'feint'],
    ][side][round % 2];
    const action = isDuelOver ? { type: 'next-duel' } : { type: 'pick', side, stance };
    ({ position } = await (waitingFor === 'person'
      ? app.call('match.act', { id, revision, action })
      : app.call('match.advance', { id, revision, all: false })));
  }
  return position;
}
