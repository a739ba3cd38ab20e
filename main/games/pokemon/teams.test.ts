import { expect, it } from 'vitest';
import type { TeamView } from '../../../engine/pokemon/teams/types.ts';
import { startTestApp } from '../../testing.ts';

const member = (species: string, ...moves: string[]) => ({ species, nickname: '', level: 100, moves });

it('keeps a half-built team across a restart, and refuses a stale edit', async () => {
  const app = startTestApp();
  const [team] = await app.call('teams.create', { name: ' ', members: [] });
  await app.call('teams.update', { ...team, members: [member('Tauros')] });
  expect(await app.send('teams.update', { ...team, name: 'Late' })).toMatchObject({ error: { code: 'stale' } });
  app.restart();
  expect(await app.call('teams.list', null)).toEqual([
    { id: team.id, revision: 1, name: 'Unnamed team', members: [member('Tauros')] },
  ]);
});

it('puts a deleted team back in its place', async () => {
  const app = startTestApp();
  await app.call('teams.create', { name: 'First', members: [] });
  const both = await app.call('teams.create', { name: 'Second', members: [] });
  const { id, revision } = both[0];
  expect(await app.call('teams.delete', { id, revision })).toEqual([both[1]]);
  expect(await app.call('teams.undelete', { id })).toEqual(both);
  expect((await app.send('teams.undelete', { id })).ok).toBe(false);
});

it('plays the computer, across a restart between the two choices', async () => {
  const app = startTestApp();
  const sides = [{ team: [member('Mewtwo', 'Swift')] }, { player: 'hard', team: [member('Onix', 'Harden', 'Tackle')] }];
  const { id } = await app.call('match.start', { game: 'teams', options: { sides } });
  await app.call('match.act', { id, revision: 0, action: { type: 'move', slot: 0 } });
  app.restart();
  const { position } = await app.call('match.advance', { id, revision: 1, all: false });
  expect((position.view as TeamView).turn).toBe(2);
  expect((await app.call('match.open', { id })).log).toContainEqual({ text: 'Mewtwo uses Swift.' });
}, 60_000);
