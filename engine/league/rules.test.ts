import { describe, expect, it } from 'vitest';
import { playLeague } from './api.ts';
import { playRun } from './computer/play.ts';
import { PLAYERS } from './computer/players.ts';
import { ROAD } from './content/road.ts';
import { estimate, goodParty } from './estimate.ts';
import { boxOf, opponentsOf, teamsOf } from './members.ts';
import { STARTERS, type Run } from './model.ts';
import { afterBattle, opponentLevel } from './progress.ts';
import { act, newRecruit, newRun } from './rules.ts';
import { viewOf } from './view.ts';

const stopAt = (id: string) => ROAD.findIndex((stop) => stop.id === id);

function runAt(id: string, box: string[], more: Partial<Run> = {}): Run {
  const fresh = newRun({ seed: 1, mode: 'story', starter: 'Charmander' });
  return { ...fresh, stop: stopAt(id), box: box.map(newRecruit), ...more };
}

describe('the road', () => {
  it('gives the rival the starter that beats yours', () => {
    const rivals = STARTERS.map((starter) => opponentsOf({ mode: 'story', starter, stop: 0 })[0].species);
    expect(rivals).toEqual(['Charmander', 'Squirtle', 'Bulbasaur']);
  });

  it('has Hard from the sixth gym in Story, and Expert for the last five in Ironman', () => {
    const levels = (mode) => ROAD.map((_, stop) => opponentLevel(runAt('lab', ['Mew'], { mode, stop }))[0]).join('');
    expect(levels('story')).toBe('nnnnnnnnnnnhhhhhhhhh');
    expect(levels('ironman')).toBe('hhhhhhhhhhhhhhheeeee');
  });

  it('lets a loss be tried again only in Story, for the same offers', () => {
    const run = newRun({ seed: 5, mode: 'story', starter: 'Squirtle' });
    const offersAfter = (before) => act(afterBattle(before, true), { type: 'travel' }).offers;
    expect(afterBattle(run, false)).toMatchObject({ phase: 'ready', stop: 0, tries: [1] });
    expect(offersAfter(afterBattle(run, false))).toEqual(offersAfter(run));
    expect(afterBattle({ ...run, mode: 'ironman' }, false).phase).toBe('over');
  });

  it('allows a party of one more than theirs, of different Pokémon from the box', () => {
    const run = runAt('pewter', ['Charmander', 'Pidgey', 'Mankey', 'Oddish']);
    expect(teamsOf(run, [2, 0, 3])[0].map(({ species }) => species)).toEqual(['Mankey', 'Charmander', 'Oddish']);
    for (const party of [[0, 1, 2, 3], [0, 0], [4]]) expect(() => teamsOf(run, party)).toThrow(/party/);
  });
});

describe('growing', () => {
  it('evolves at the level of the cartridges, and says what was learned', () => {
    const { growth } = viewOf(runAt('bridge', ['Charmander', 'Pikachu'], { phase: 'won' }));
    expect(growth[0]).toMatchObject({ before: { name: 'Charmander' }, after: { name: 'Charmeleon' } });
    expect(growth.slice(1).map(({ after }) => after.name)).not.toContain('Raichu');
  });

  it('evolves by a stone or a trade, and counts the new form in the Pokédex', () => {
    const run = runAt('celadon', ['Eevee', 'Abra'], { phase: 'gift', offers: ['Thunder Stone', 'Link Cable'] });
    expect(boxOf(act(run, { type: 'gift', offer: 0, to: 0 }))[0].species).toBe('Jolteon');
    expect(act(run, { type: 'gift', offer: 1, to: 1 }).had).toEqual(expect.arrayContaining([63, 64, 65]));
    expect(() => act(run, { type: 'gift', offer: 1, to: 0 })).toThrow('cannot use');
  });

  it('puts a machine to use at once, even among moves that the player chose', () => {
    const run = runAt('celadon', ['Pikachu'], { offers: ['Thunderbolt', 'Body Slam'] });
    const chosen = act(run, { type: 'moves', of: 0, moves: ['Growl', 'Thunder Shock', 'Swift', 'Thunder Wave'] });
    for (const before of [run, chosen])
      expect(boxOf(act({ ...before, phase: 'gift' }, { type: 'gift', offer: 1, to: 0 }))[0].moves).toContain(
        'Body Slam',
      );
  });

  it('keeps chosen moves until the choice is handed back, and refuses unknown ones', () => {
    const run = runAt('pewter', ['Charmander']);
    const chosen = act(run, { type: 'moves', of: 0, moves: ['Growl'] });
    expect(boxOf({ ...chosen, stop: 15 })[0]).toMatchObject({ species: 'Charizard', moves: ['Growl'] });
    expect(boxOf(act(chosen, { type: 'moves', of: 0, moves: null }))[0].moves[0]).toBe('Ember');
    for (const moves of [['Flamethrower'], ['Growl', 'Growl']])
      expect(() => act(run, { type: 'moves', of: 0, moves })).toThrow('Choose different moves');
  });

  it('refuses an action out of its phase', () => {
    const run = runAt('pewter', ['Charmander']);
    expect(() => act(run, { type: 'travel' })).toThrow('cannot be done');
    expect(() => act({ ...run, offers: ['Mew'] }, { type: 'recruit', offer: 0 })).toThrow('cannot be done');
  });
});

describe('the estimate', () => {
  const run = runAt('cerulean', ['Charmander', 'Geodude', 'Sandshrew', 'Oddish', 'Bellsprout', 'Pikachu']);

  it('tells a good party from a bad one, and names the threat', () => {
    const bad = estimate(run, [0, 1, 2]);
    expect(bad.chance).toBeLessThan(0.2);
    // All three fear water. Which of Misty's two fells more of them depends on how they are played.
    expect(bad.threat?.move).toBe(['Water Gun', 'Bubble Beam'][bad.threat!.place]);
    expect(bad.threat?.knockouts).toBeGreaterThan(1.4);
    // A lone Geodude never gets past her lead.
    expect(estimate(run, [1]).threat).toEqual({ place: 0, move: 'Water Gun', knockouts: expect.closeTo(1, 1) });
    const good = estimate(run, [3, 4, 5]);
    expect(good.chance).toBeGreaterThan(0.8);
    expect(good.threat).toMatchObject({ place: 1 });
  });

  it('finds the good party', () => {
    expect(goodParty(run, 20).toSorted()).toEqual([3, 4, 5]);
  });
});

describe('playLeague', () => {
  const options = { starter: 'Bulbasaur', mode: 'ironman', seed: 2, player: 'hurried' } as const;

  it('repeats, and stops at the first loss in Ironman', async () => {
    const run = await playLeague(options);
    expect(run).toEqual(await playLeague(options));
    expect(run.champion).toBe(false);
    expect(run.battles[0]).toEqual({ opponent: 'Blue (Pallet Town)', tries: 1 });
    expect(new Set(run.battles.map(({ tries }) => tries))).toEqual(new Set([1]));
  }, 30_000);

  it('gives up after ten tries in Story', () => {
    const run = playRun({ starter: 'Squirtle', mode: 'story', seed: 1 }, PLAYERS.hurried, ({ stop }) => stop < 2);
    expect(run.tries).toEqual([1, 1, 10]);
  }, 30_000);

  it('names a wrong argument', async () => {
    for (const wrong of [{ starter: 'Pikachu' }, { mode: 'easy' }, { player: 'expert' }, { seed: 0.5 }])
      await expect(playLeague({ ...options, ...wrong } as never)).rejects.toThrow(Object.keys(wrong)[0]);
  });
});
