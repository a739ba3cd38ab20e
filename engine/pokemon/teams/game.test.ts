import { describe, expect, it } from 'vitest';
import { practiceStep } from '../../core/match.ts';
import { deepFreeze, readJson } from '../../core/testing.ts';
import { playTeamBattle } from './api.ts';
import { teams } from './game.ts';
import { selfPlay } from './self-play.ts';
import { restore, SIMULATOR_VERSION, snapshotOf } from './sim/battle.ts';
import { pack, unpack } from './sim/pack.ts';
import { rules } from './sim/rules.ts';
import { begin, logOf, move, play, playUntil, says, switchTo } from './testing.ts';
import { TRAINERS, trainersIn } from './trainers.ts';

describe('a turn', () => {
  it('keeps the first choice out of the view and the events', () => {
    const start = deepFreeze(begin('Tauros, Body Slam, Earthquake; Starmie, Surf', 'Chansey, Ice Beam'));
    const attacked = play(start, move(1));
    const switched = play(start, switchTo(1));
    expect(attacked.events).toEqual([]);
    expect(teams.view(attacked.state)).toEqual(teams.view(switched.state));
    expect(teams.view(attacked.state)).toMatchObject({ chooser: 1, firstHasChosen: true });
    expect(logOf(play(switched, move())).slice(0, 2)).toEqual([
      'Player 1 sends out Starmie.',
      'Chansey uses Ice Beam.',
    ]);
  });

  it('tells twins apart, and keeps nicknames as they were typed', () => {
    const step = play(begin('[Side:p1] (Mew), Pound; $& (Mew), Surf', 'Snorlax, Amnesia'), switchTo(1), move());
    expect(trainersIn(step.state)[0].active).toBe(1);
    expect(logOf(step)).toEqual([
      'Player 1 sends out $&.',
      'Snorlax uses Amnesia.',
      "Snorlax's Special rises by 2.",
      'Turn 2',
    ]);
    expect(trainersIn(step.state)[1].effects).toEqual([{ id: 'spa', label: 'Special +2', helps: true }]);
  });

  it('says whose Pokémon it is when both teams have one of that name', () => {
    expect(logOf(play(begin('Mew, Reflect', 'Mew, Pound'), move(), move()))).toContain("Player 1's Mew uses Reflect.");
  });

  it('asks only the side that lost a Pokémon for a replacement', () => {
    const { state } = playUntil(begin('Mewtwo, Psychic', 'Weedle, String Shot; Onix, Tackle'), says('faints'));
    expect(trainersIn(state).map(({ choices }) => choices)).toEqual([[], [switchTo(1)]]);
  });

  it('asks both after a double faint, and draws when nobody is left', () => {
    const both = playUntil(begin('Golem, Explosion; Mew, Pound', 'Abra, Teleport; Onix, Tackle'), says('faints'));
    expect(trainersIn(both.state).map(({ choices }) => choices)).toEqual([[switchTo(1)], [switchTo(1)]]);
    expect(trainersIn(play(both, switchTo(1), switchTo(1)).state).map(({ active }) => active)).toEqual([1, 1]);
    const last = playUntil(begin('Golem, Explosion', 'Abra, Teleport'), says('faints'));
    expect(teams.outcome(last.state)).toEqual({ placings: [1, 1], text: 'A draw after 1 turn' });
  });

  it('leaves only a recharge after Hyper Beam', () => {
    const { state } = playUntil(begin('Tauros, Hyper Beam; Mew, Pound', 'Onix, Harden'), says('loses'));
    expect(teams.legalActions(state)).toEqual([move()]);
    expect(trainersIn(state)[0].offers).toMatchObject([{ name: 'Recharge', move: null }]);
  });

  it('lets a trapped Pokémon wait or switch', () => {
    const { state } = playUntil(begin('Arbok, Wrap', 'Slowbro, Amnesia, Surf; Mew, Pound'), says('held fast'));
    expect(trainersIn(state)[1].choices).toEqual([move(), switchTo(1)]);
    expect(trainersIn(state)[1].offers[0].name).toBe('Wait');
  });

  it('struggles once the PP are gone', () => {
    const step = playUntil(begin('Snorlax, Rest', 'Metapod, Harden'), says('Snorlax uses Struggle'));
    expect(trainersIn(step.state)[0].team[0].moves[0].pp).toBe(0);
    expect(logOf(step).join(' ')).toContain('in recoil');
  });
});

describe('random battles', () => {
  it.each([1, 2, 3])(
    'seed %i finishes, and its events alone give every HP and status',
    (seed) => {
      const [opening, ...steps] = selfPlay(['easy', 'easy'], seed);
      const shown = trainersIn(opening.state).map(({ team }) => team.map(({ hp, status }) => ({ hp, status })));
      for (const { state, events } of steps) {
        for (const event of events) {
          expect(teams.describe(teams.schemas.event.parse(event), [])).toHaveLength(1);
          if (event.type === 'health') shown[event.side][event.place].hp = event.hp;
          if (event.type === 'status') shown[event.side][event.place].status = event.status;
          if (event.type === 'faint') shown[event.side][event.place] = { hp: 0, status: null };
        }
        expect(trainersIn(teams.schemas.state.parse(state)).map(({ team }) => team)).toMatchObject(shown);
        expect(state.battle.length).toBeLessThan(1.5 * opening.state.battle.length);
      }
      expect(teams.outcome(steps.at(-1)!.state)).not.toBeNull();
    },
    60_000,
  );

  it('gives each side the same team whatever the levels', () => {
    const teamsOf = (...levels: ('easy' | 'hard')[]) =>
      selfPlay(levels, 7)
        .next()
        .value.state[TRAINERS].map(({ team }: { team: unknown }) => team);
    expect(teamsOf('hard', 'easy')).toEqual(teamsOf('easy', 'hard'));
  });

  it('repeats through the public API, which names a bad argument', async () => {
    const battle = () => playTeamBattle({ levels: ['normal', 'normal'], seed: 5 });
    expect(await battle()).toEqual(await battle());
    await expect(playTeamBattle({ levels: ['easy', 'brutal' as never], seed: 1 })).rejects.toThrow(/levels\[1\]/);
    await expect(playTeamBattle({ levels: ['easy', 'easy'], seed: 0.5 })).rejects.toThrow(RangeError);
  }, 60_000);
});

describe('a saved battle', () => {
  it('names the pinned simulator', () => {
    const { devDependencies } = readJson(new URL('../../../package.json', import.meta.url));
    expect(devDependencies['@pkmn/sim']).toBe(SIMULATOR_VERSION);
  });

  it('loses nothing by being packed', () => {
    const { state } = play(begin('Ditto, Transform; Mew, Pound', 'Gengar, Hypnosis'), move(), move());
    const snapshot = snapshotOf(restore(unpack(state.battle)));
    expect(unpack(pack(snapshot))).toEqual(JSON.parse(JSON.stringify(snapshot)));
  });

  it('goes on after Transform has left a Pokémon with fewer moves than its own', () => {
    const copied = play(begin('Mew, Transform, Surf, Pound; Abra, Teleport', 'Onix, Harden'), move(), move());
    const [mew] = trainersIn(play(copied, move(), move(), switchTo(1), move()).state)[0].team;
    expect(mew.moves.map(({ name, pp }) => [name, pp])).toEqual([
      ['Transform', 15],
      ['Surf', 24],
      ['Pound', 56],
    ]);
  });

  it('can be shown but not played under another simulator', () => {
    const start = begin('Mew, Pound', 'Mew, Pound');
    const old = { ...start, state: { ...start.state, simulator: '0.9.0', battle: 'unknown' } };
    expect(teams.view(old.state)).toEqual(teams.view(start.state));
    expect(() => play(old, move())).toThrow(/version 0\.9\.0 of the simulator/);
  });

  it('forgets the pending choice and the length of a sleep in practice', () => {
    const asleep = play(playUntil(begin('Parasect, Spore', 'Mew, Reflect'), says('falls asleep')), move());
    const practices = [1, 2, 3, 4, 5, 6].map((seed) => practiceStep(rules, asleep.state, seed).state);
    expect(practices.every(({ pending }) => pending === null)).toBe(true);
    expect(
      new Set(practices.map(({ battle }) => restore(unpack(battle)).p2.active[0].statusState.time)).size,
    ).toBeGreaterThan(1);
  });
});
