import { Dex } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import { teams } from './game.ts';
import { catalog } from './sim/catalog.ts';
import { eventsOf } from './sim/events.ts';
import { ruleIn } from './sim/hints.ts';
import { begin, logOf, move, play, playUntil, randomBattle, says, switchTo, unexplained } from './testing.ts';
import { trainersIn } from './trainers.ts';

describe('every message of the simulator is shown, or left out on purpose', () => {
  it.each([1, 2, 3])('in random battle %i', (seed) => {
    expect(unexplained(randomBattle(seed, { player: 'easy' }))).toEqual([]);
  });

  it('in the code of generation 1, however rare', () => {
    const { Scripts, Moves, Conditions } = Dex.forGen(1).data;
    const moves = catalog().moves.map(({ name }) => Moves[Dex.toID(name)]);
    const code = JSON.stringify([Scripts, moves, Conditions.brn, Conditions.par], (_key, value) =>
      typeof value === 'function' ? String(value) : value,
    );
    const hints = code.match(/\.hint\(.*?\);/g) ?? [];
    expect(hints.length).toBeGreaterThan(25);
    expect(hints.filter((hint) => ruleIn(hint.replace(/^\.hint\(\W+/, '')) === undefined)).toEqual([]);
  });

  it('and one that is not known is noticed', () => {
    const { state } = begin('Mew, Pound', 'Mew, Pound');
    const events = eventsOf(['|-hint|A new quirk', '|-weather|Rain', '|-zpower|p1a: place0'], state, state);
    expect(events.map(({ type }) => type)).toEqual(['unread', 'unread', 'unread']);
  });
});

describe('the log explains', () => {
  it('the later turns of Wrap', () => {
    const caught = playUntil(begin('Arbok, Wrap', 'Slowbro, Amnesia'), says('is caught for 2 to 5 hits of Wrap'));
    expect(logOf(play(caught, move(), move()))).toEqual([
      'Arbok goes on with Wrap.',
      expect.stringMatching(/^Slowbro loses/),
      'Slowbro is held fast and cannot move.',
      expect.stringMatching(/^Turn/),
    ]);
    const faster = playUntil(begin('Arbok, Wrap', 'Jolteon, Agility'), says('is caught'));
    expect(logOf(play(faster, move(), move()))).toContain('Jolteon is held fast and cannot move.');
  });

  it('a stat at 999', () => {
    const step = playUntil(begin('Mewtwo, Amnesia', 'Magikarp, Splash'), says('999'));
    expect(logOf(step).slice(0, 3)).toEqual([
      'Mewtwo uses Amnesia.',
      "Mewtwo's Special is at its limit of 999, and goes no higher.",
      'Magikarp uses Splash.',
    ]);
  });

  it('the Desync Clause', () => {
    // Counter goes by the last move used, and by the last one chosen, which paralysis can keep from being used.
    let step = begin('Chansey, Thunder Wave, Teleport, Counter', 'Rattata, Level: 5, Tackle, Tail Whip');
    step = playUntil(step, says('is paralysed'));
    for (let turn = 0; !says('Desync')(step) && turn < 40; turn++)
      step = play(step, move(1 + (turn % 2)), move(turn % 2));
    expect(logOf(step)).toContainEqual(expect.stringMatching(/^Desync Clause: two linked Game Boys/));
  });

  it('the miss of a move that should not', () => {
    const { state } = begin('Mew, Pound', 'Onix, Harden');
    const log = ['|move|p1a: place0|Pound|p2a: place0|[miss]', '|-miss|p1a: place0'];
    const events = eventsOf(
      [...log, '|-hint|In Gen 1, moves with 100% accuracy can still miss 1/256 of the time.'],
      state,
      state,
    );
    expect(teams.describe(events[2], [])[0].text).toContain('1 time in 256');
  });

  it('a move that the simulator passes over in silence', () => {
    const seeded = playUntil(begin('Venusaur, Leech Seed', 'Snorlax, Harden'), says('is seeded'));
    expect(logOf(playUntil(play(seeded, move()), says('Nothing happens'))).slice(0, 2)).toEqual([
      'Venusaur uses Leech Seed.',
      'Nothing happens.',
    ]);
  });
});

it("colours good and bad from the reader's side, and neither between two people", () => {
  const { events } = playUntil(begin('Mewtwo, Psychic', 'Weedle, String Shot'), says('faints'));
  const faint = events.find(({ type }) => type === 'faint')!;
  const tone = (...players: string[]) =>
    teams.describe(
      faint,
      players.map((player) => ({ name: player, player })),
    )[0].tone;
  expect([tone('person', 'hard'), tone('hard', 'person'), tone('person', 'person')]).toEqual([
    'good',
    'bad',
    undefined,
  ]);
});

describe('the board shows', () => {
  const labels = ({ state }: ReturnType<typeof begin>) =>
    trainersIn(state).map(({ effects }) => effects.map(({ label }) => label));

  it('a Wrap alike whether or not it has secretly ended', () => {
    const seen = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const caught = playUntil(
        begin('Arbok, Wrap, Glare', 'Tangela, Bind; Mew, Pound', 'person', seed),
        says('Tangela is caught'),
      );
      expect(labels(caught)).toEqual([['Wrap goes on'], ['Held by Wrap']]);
      const second = play(caught, move(), move());
      expect(labels(second)).toEqual([['Wrap may go on'], ['Perhaps held by Wrap']]);
      return {
        ended: !second.state.battle.includes('"partialtrappinglock":'),
        offers: trainersIn(second.state)[0].offers.map(({ preview }) => [preview?.accuracy, preview?.damage]),
      };
    });
    expect(new Set(seen.map(({ ended }) => ended)).size).toBe(2);
    expect(new Set(seen.map(({ offers }) => JSON.stringify(offers))).size).toBe(1);
  });

  it('Transform until its user leaves', () => {
    const copied = play(begin('Ditto, Transform; Mew, Pound', 'Snorlax, Harden'), move(), move());
    expect(labels(copied)[0]).toContain('Copy of Snorlax');
    expect(labels(play(copied, switchTo(1), move()))[0]).toEqual([]);
  });

  it('the turns slept', () => {
    const asleep = playUntil(begin('Jolteon, Level: 50, Pin Missile', 'Snorlax, Rest'), says('sleeps on'));
    expect(trainersIn(asleep.state)[1].team[0]).toMatchObject({ status: 'slp', slept: 1 });
  });
});
