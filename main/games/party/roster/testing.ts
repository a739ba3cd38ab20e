import type { TestApp } from '../../../testing.ts';

/** Four new characters against some goblins. */
export async function startBattle(app: TestApp, count = 6) {
  const { party } = await app.call('roster.createStarters', null);
  return (
    await app.call('match.start', { game: 'party', options: { members: party, enemies: [{ kind: 'goblin', count }] } })
  ).id;
}
