import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Mode } from '../../../engine/league/model.ts';
import { scratchFolder, startTestApp, type TestApp } from '../../testing.ts';
import { winBattle } from './testing.ts';

async function begin(mode: Mode) {
  const app = startTestApp();
  const at = await app.call('league.begin', { player: 'Ada', mode, starter: 'Charmander' });
  const { id: match } = await app.call('league.fight', { ...at, party: [0] });
  return { app, match, open: () => app.call('league.open', { id: at.id }) };
}

const remove = (app: TestApp, id: string) => app.call('history.delete', { ids: [id], keepResults: false });
const atOf = ({ id, revision }: { id: string; revision: number }) => ({ id, revision });

describe('a run', { timeout: 60_000 }, () => {
  it('takes a win once, and outlives its match, a restart and a restore', async () => {
    const { app, match, open } = await begin('story');
    await winBattle(app, match);
    await app.call('match.open', { id: match });
    await remove(app, match);
    app.restart();
    const won = await open();
    expect(won).toMatchObject({ stop: 1, battle: null, view: { phase: 'won', tries: [1] } });

    const backup = path.join(scratchFolder(), 'all.dicehall-backup');
    app.desktop.chooseSavePath.mockResolvedValue(backup);
    await app.call('backup.save', null);
    await app.call('league.act', { ...atOf(won), action: { type: 'travel' } });
    app.desktop.chooseFiles.mockResolvedValue([backup]);
    app.desktop.ask.mockResolvedValue(0);
    await app.call('backup.restore', null);
    expect(await open()).toEqual(won);
  });

  it('takes one of two choices made at once, and follows its player through a change of name', async () => {
    const { app, match, open } = await begin('story');
    await winBattle(app, match);
    const offered = await app.call('league.act', { ...atOf(await open()), action: { type: 'travel' } });
    const take = (offer: number) => app.send('league.act', { ...atOf(offered), action: { type: 'recruit', offer } });
    expect((await Promise.all([take(0), take(1)])).map(({ ok }) => ok)).toEqual([true, false]);

    await app.call('players.rename', { name: 'Ada', to: 'Adele' });
    const had = async (player: string) =>
      (await app.call('league.record', { player })).pokedex.filter(({ isHad }) => isHad).map(({ name }) => name);
    expect((await had('adele')).toSorted()).toEqual(['Charmander', offered.view.wild[0].name].toSorted());
    expect(await had('Bo')).toEqual([]);
    expect(await app.call('league.runs', null)).toMatchObject([{ player: 'Adele', opponent: 'Blue' }]);
  });

  it('fights one battle at a time, and only from the road', async () => {
    const { app, match, open } = await begin('story');
    const { options } = await app.call('match.open', { id: match });
    expect(await app.send('league.fight', { ...atOf(await open()), party: [0] })).toMatchObject({
      error: { code: 'in-battle' },
    });
    expect((await app.send('match.start', { game: 'league', options })).ok).toBe(false);
    expect(JSON.stringify(await open())).not.toContain('seed"');
  });

  it('in Story, can try again after giving up or deleting a battle', async () => {
    const { app, match, open } = await begin('story');
    await app.call('match.giveUp', { id: match, revision: 0 });
    const { id } = await app.call('league.fight', { ...atOf(await open()), party: [0] });
    await remove(app, id);
    expect(await open()).toMatchObject({ battle: null, view: { phase: 'ready', tries: [1] } });
  });
});

describe('Ironman', { timeout: 60_000 }, () => {
  it('holds the same battle after a restart', async () => {
    const { app, match, open } = await begin('ironman');
    app.restart();
    expect(await open()).toMatchObject({ battle: match, isOver: false });
  });

  it('stays lost after a kill between the end of the battle and the saving of the run', async () => {
    const { app, match, open } = await begin('ironman');
    const file = path.join(app.root, 'saves', 'league.json');
    const before = readFileSync(file);
    await app.call('match.giveUp', { id: match, revision: 0 });
    writeFileSync(file, before);
    app.restart();
    expect(await open()).toMatchObject({ isOver: true, battle: null });
  });

  it('stays lost after a rematch, a won practice or a deletion', async () => {
    const { app, match, open } = await begin('ironman');
    await app.call('match.giveUp', { id: match, revision: 0 });
    expect((await app.send('match.rematch', { id: match })).ok).toBe(false);
    await winBattle(app, (await app.call('history.practise', { id: match, revision: 0 })).id);
    await remove(app, match);
    await app.call('history.undelete', { id: match });
    expect(await open()).toMatchObject({ stop: 0, isOver: true });
    expect((await app.send('league.fight', { ...atOf(await open()), party: [0] })).ok).toBe(false);
  });

  it('counts deleting an unfinished battle as a loss, unless that very battle is brought back', async () => {
    const { app, match, open } = await begin('ironman');
    await remove(app, match);
    expect(await open()).toMatchObject({ isOver: true, battle: null });
    await app.call('history.undelete', { id: match });
    expect(await open()).toMatchObject({ isOver: false, battle: match, view: { tries: [] } });
  });
});
