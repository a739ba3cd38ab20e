import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { TeamView } from '../../../engine/pokemon/teams/types.ts';
import { scratchFolder, startTestApp } from '../../testing.ts';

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

it('keeps a hidden team from every answer until the battle is over', async () => {
  const app = startTestApp();
  const secret = [member('Onix', 'Harden'), member('Kabutops', 'Slash')];
  const sides = [{ team: [member('Mew', 'Swift')] }, { player: 'normal', team: secret }];
  const { id } = await app.call('match.start', { game: 'teams', options: { sides, hidden: true } });
  const answers = [
    await app.call('match.act', { id, revision: 0, action: { type: 'move', slot: 0 } }),
    await app.call('match.advance', { id, revision: 1, all: false }),
    await app.call('match.open', { id }),
    await app.call('match.unfinished', null),
    await app.call('history.replay', { id }),
  ];
  expect(JSON.stringify(answers)).not.toMatch(/Kabutops|Slash/);
  await app.call('match.giveUp', { id, revision: 2 });
  expect(JSON.stringify(await app.call('match.open', { id }))).toMatch(/Kabutops.*Slash/);
}, 60_000);

describe('files of teams', () => {
  const BACKUP = '=== [gen1uu] Marée ===\n\nLapras\n- Surf\n\n=== [gen9ou] Sand ===\n\nGarchomp\n- Dig\n';
  const names = (teams: { name: string }[]) => teams.map(({ name }) => name);

  it.each([
    ['UTF-16', Buffer.from(`\ufeff${BACKUP}`, 'utf16le')],
    ['Windows-1252', Buffer.from(BACKUP, 'latin1')],
  ])(
    'takes a dropped backup in %s once, and says what it skipped',
    async (_encoding, content) => {
      const app = startTestApp();
      await app.call('files.receive', { files: ['a.txt', 'b.txt'].map((name) => ({ name, content })) });
      expect(await app.call('files.takeArrivals', null)).toEqual([
        { kind: 'command', command: 'pokemon.show-imports' },
      ]);
      expect(await app.call('teams.takeImports', null)).toMatchObject([
        { source: 'a.txt', added: 1, skipped: [{ line: 6 }] },
        { source: 'b.txt', added: 0, teams: [{ name: 'Marée' }] },
      ]);
      expect(names(await app.call('teams.list', null))).toEqual(['Marée']);
    },
    60_000,
  );

  it('refuses a damaged team as a team, and leaves a sheet to Party', async () => {
    const app = startTestApp();
    const files = [
      { name: 'team.txt', content: 'Mew\nEVs: lots\n- Pound' },
      { name: 'sheet.txt', content: 'Maren - Gnome wizard - level 2\nHealth: 9/14\nInventory:\n- torch' },
    ];
    await app.call('files.receive', { files });
    expect(await app.call('files.takeArrivals', null)).toMatchObject([
      { kind: 'refused', file: 'team.txt', message: expect.stringMatching(/^Line 2: Mew: the line “EVs: lots”/) },
      { command: expect.stringMatching(/^party/) },
    ]);
  }, 60_000);

  it('saves all teams to one file that opens as the same teams', async () => {
    const app = startTestApp();
    const other = startTestApp();
    const file = path.join(scratchFolder(), 'teams.txt');
    writeFileSync(file, 'older');
    await app.call('teams.import', { text: BACKUP });
    const teams = await app.call('teams.create', { name: 'Half built', members: [member('Tauros')] });
    app.desktop.chooseSavePath.mockResolvedValue(file);
    expect(await app.call('teams.saveAll', null)).toBe('teams.txt');
    expect(readFileSync(file, 'utf8')).toMatch(/^=== \[gen1uu\] Marée ===\n/);
    other.desktop.chooseFiles.mockResolvedValue([file]);
    await other.call('teams.open', null);
    expect(await other.call('teams.list', null)).toEqual(teams.map((team) => ({ ...team, id: expect.any(String) })));
  }, 60_000);
});
