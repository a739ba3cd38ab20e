// What every game promises to the code that saves, shows and reviews its matches.
import { describe, expect, it } from 'vitest';
import { faultOf } from './core/audit.ts';
import { pick, seededDice } from './core/dice.ts';
import { rulesOf } from './core/game.ts';
import { checkAction, giveUpStep, nextStep, openingStep, outcomeAt, practiceStep } from './core/match.ts';
import { peopleIn } from './core/seats.ts';
import { deepFreeze } from './core/testing.ts';
import { EXPEDITION } from './expedition/id.ts';
import { GAME_IDS, gameOf, type GameId } from './games.ts';
import { createStarterParty } from './party/create.ts';

const MOST_STEPS = 150;
const party = { members: ['a', 'b', 'c', 'd'], party: createStarterParty(1) };
const people = (...names: string[]) => names.map((name) => ({ name, player: 'person' }));

const TWO_POKEMON = [
  { species: 'Jolteon', moves: ['Thunderbolt', 'Thunder Wave'] },
  { species: 'Kadabra', moves: ['Psychic'] },
];

const OPTIONS: Record<GameId, unknown[]> = {
  party: ['automatic', 'command'].map((mode) => ({
    ...party,
    mode,
    player: 'Ada',
    enemies: [{ kind: 'goblin', count: 5 }],
  })),
  [EXPEDITION]: [{ ...party, abilities: [], tier: 5, seed: null }],
  expedition: [party],
  duel: [{ fighters: ['Ada', 'Bo'].map((name) => ({ name, hp: 20, hit: 12, die: 6 })) }],
  tactics: ['person', 'reader'].map((opponent) => ({
    fighters: ['Ada', 'Bo'].map((name) => ({ name, hp: 14, hit: 12, die: 6 })),
    opponent,
    bestOf: 3,
  })),
  pig: [people('Ada', 'Bo'), people('Ada', 'Bo', 'Cy', 'Di')].map((players) => ({ players, dice: 2, goal: 40 })),
  pokemon: [{ players: ['Onix', 'Snorlax'].map((species) => ({ species, player: 'person' })) }],
  teams: [{ sides: people('Ada', 'Bo').map((side) => ({ ...side, team: TWO_POKEMON })) }],
  // A replay is read from its log, and never played.
  showdown: [],
  league: [
    {
      sides: people('Ada', 'Bo').map((side) => ({ ...side, team: [{ species: 'Rattata', moves: ['Tackle'] }] })),
      league: { run: 'a', mode: 'story', stop: 'lab', portrait: 'rival', place: 'Pallet Town' },
    },
  ],
};

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

describe.each(GAME_IDS.flatMap((id) => OPTIONS[id].map((options, index) => [id, index, options] as const)))(
  '%s, options %d',
  (id, _index, given) => {
    const game = gameOf(id);

    /** Random play, in which every step has been stored and frozen before the next is made from it. */
    async function play(seed: number) {
      const rules = await rulesOf(game);
      const own = seededDice(~seed);
      const options = deepFreeze(stored(game.schemas.options.parse(given)));
      const steps = [deepFreeze(stored(openingStep(rules, options, seed)))];
      for (let last = steps[0]; !game.outcome(last.state) && steps.length < MOST_STEPS; steps.push(last))
        last = deepFreeze(stored(nextStep(rules, last, pick(own, game.legalActions(last.state)))));
      return { rules, options, steps };
    }

    it('stores, shows and describes every step, and plays it the same way again', async () => {
      const { rules, options, steps } = await play(1);
      expect(game.schemas.options.parse(options)).toEqual(options);
      expect(game.schemas.options.safeParse(game.rematch?.(options) ?? options).success).toBe(true);
      for (const step of steps) {
        const { state, events, action, revision } = step;
        const { seats, status } = game.summary(state);
        expect(game.schemas.state.parse(state)).toEqual(state);
        expect(events.map((event) => game.schemas.event.parse(event))).toEqual(events);
        const words = [
          status,
          ...seats.map(({ name }) => name),
          ...events.flatMap((event) => game.describe(event, seats)).map(({ text }) => text),
        ];
        for (const text of words) expect(text).toMatch(/^(?!.*(undefined|NaN|\[object)).+/);
        expect(JSON.stringify(game.view(state))).not.toContain(JSON.stringify(step.dice));
        const automatic = game.outcome(state) ? null : game.autoAction(state, seededDice(revision));
        if (automatic !== null) expect(checkAction(game, step, automatic).ok).toBe(true);
        if (revision === 0) continue;
        expect(game.schemas.action.parse(action)).toEqual(action);
        expect(faultOf(game, rules, steps[revision - 1], step)).toBeNull();
      }
    });

    it.skipIf(id === 'expedition')('can be played again by people who have changed their names', async () => {
      const { rules, options, steps } = await play(1);
      const again = game.schemas.options.parse(game.renamed?.(options, (name) => `New ${name}`));
      const [before, after] = [steps[0], openingStep(rules, again, 1)].map(({ state }) =>
        peopleIn(game.summary(state).seats),
      );
      expect(after).toEqual(before.map((name) => name && `New ${name}`));
    });

    it('ends with a place for every seat, however it ends, and can be practised', async () => {
      const { rules, steps } = await play(2);
      const middle = steps[Math.floor((steps.length - 1) / 2)];
      const last = steps[steps.length - 1];
      const { seats } = game.summary(last.state);
      let givenUp = middle;
      for (let seat = 0; !outcomeAt(game, givenUp); seat++) givenUp = giveUpStep(game, givenUp, seat);
      for (const outcome of [outcomeAt(game, givenUp), game.outcome(last.state)].filter((ended) => ended !== null)) {
        expect(outcome.placings).toHaveLength(seats.length);
        expect(Math.min(...outcome.placings)).toBe(1);
      }
      expect(game.legalActions(last.state).length === 0).toBe(game.outcome(last.state) !== null);
      expect(game.legalActions(practiceStep(rules, middle.state, 3).state)).not.toEqual([]);
    });
  },
);

it('names the winner when a person beats one who gave up, and only then', async () => {
  const pig = gameOf('pig');
  const rules = await rulesOf(pig);
  const textAgainst = (player: string) => {
    const options = pig.schemas.options.parse({
      dice: 1,
      goal: 100,
      players: [...people('Ada'), { name: 'Bo', player }],
    });
    return outcomeAt(pig, giveUpStep(pig, openingStep(rules, options, 1), 0))?.text;
  };
  expect(['person', 'easy'].map(textAgainst)).toEqual(['Bo wins, as Ada gave up', 'Ada gave up']);
});
