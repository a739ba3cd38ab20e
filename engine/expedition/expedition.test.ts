import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick, seededDice } from '../core/dice.ts';
import { ignoreProgress } from '../core/task.ts';
import { deepFreeze, playOut } from '../core/testing.ts';
import { levelUp, type Character } from '../party/character.ts';
import { createCharacter, createStarterParty } from '../party/create.ts';
import { CLASSES, RACES } from '../party/tables.ts';
import { characters } from '../party/testing.ts';
import { explainReroll } from './computer/hopes.ts';
import { forecast } from './fight/enemy-turn.ts';
import { healthOf } from './road/gains.ts';
import { adviceOnRound, advise } from './computer/advice.ts';
import { PLAYERS, simpleLine, type PlayerName } from './computer/players.ts';
import { abilitiesOf } from './content/abilities.ts';
import { RELIC_IDS } from './content/relics.ts';
import { partyAfter, settingAt } from './fight-rules.ts';
import { expedition } from './game.ts';
import type { ExpeditionAction, FightScene, Run } from './model.ts';
import { review } from './review/review.ts';
import { totalExperience } from './road/experience.ts';
import { drawMap } from './road/map.ts';
import { shuffled } from './road/seed.ts';
import { muster } from './road/muster.ts';
import { act, legalActions, setup } from './rules.ts';
import { newRun, optionsFor, table } from './testing.ts';
import { boardOf, previewOf } from './view/board.ts';

function playedBy(player: PlayerName, seed: number) {
  const dice = seededDice(seed);
  const queue: ExpeditionAction[] = [];
  return playOut(expedition, optionsFor(seed), seed, (run) => {
    if (queue.length === 0) queue.push(...PLAYERS[player](run, dice));
    return queue.shift()!;
  });
}

const LONG_RUN = playedBy('simple', 3);

/** Any fight of any region, for a party with every ability and many relics. */
function richFight(seed: number): Run {
  const dice = seededDice(seed);
  const party = [0, 1, 2, 3].map(() =>
    createCharacter({ name: 'A', race: pick(dice, RACES), class: pick(dice, CLASSES), seed }),
  );
  const run = setup({ ...optionsFor(seed, dice.roll(10)), party }, dice).state;
  const heroes = run.party.heroes.map((hero) => ({
    ...hero,
    hp: 30,
    max: 40,
    abilities: shuffled(dice, abilitiesOf(hero.class)).slice(0, 5),
    ownDie: dice.roll(2) === 1,
    ways: Object.fromEntries(abilitiesOf(hero.class).map((id) => [id, dice.roll(2) - 1])),
  }));
  const region = dice.roll(3) - 1;
  const path = Array(pick(dice, [0, 2, 4, 6])).fill(0);
  const relics = shuffled(dice, RELIC_IDS).slice(0, 8);
  return act(
    {
      ...run,
      region,
      path,
      scene: { type: 'map' },
      map: drawMap(seed, region),
      party: { ...run.party, heroes, relics },
    },
    { type: 'travel', lane: 0 },
    dice,
  ).state;
}

it('previews exactly what a placing and the end of a round do, and undoes any placing', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const dice = seededDice(seed);
    for (let run = deepFreeze(richFight(seed)); run.scene.type === 'fight';) {
      const [action] = PLAYERS.random(run, dice);
      const { fight } = run.scene;
      const { state: next, events } = act(run, action, dice);
      const setting = settingAt(run);
      if (action.type === 'place' || action.type === 'potion') {
        const { board } = previewOf(setting, fight, action);
        if (next.scene.type !== 'fight') expect(board.wins).toBe(true);
        else {
          expect(boardOf(setting, next.scene.fight)).toEqual(board);
          expect(act(next, { type: 'undo' }, dice).state).toEqual(run);
        }
      } else if (action.type === 'end') {
        const changes = events.flatMap((event) => (event.type === 'deed' ? event.changes : []));
        const left = [0, 1, 2, 3].map(
          (hero) => changes.findLast(({ unit }) => unit === hero)?.hp ?? fight.units[hero].hp,
        );
        expect(
          boardOf(setting, fight)
            .units.slice(0, 4)
            .map(({ after }) => after),
        ).toEqual(left);
      } else expect(legalActions(next)).not.toContainEqual({ type: 'undo' });
      run = deepFreeze(next);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
}, 60_000);

it('can be saved, shown and told at every step, and hides its seed until the end', () => {
  const steps = LONG_RUN;
  expect(steps.at(-1)!.state.fights.length).toBeGreaterThan(6);
  for (const [index, { state, events, action }] of steps.entries()) {
    expect(expedition.schemas.state.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    expect(events.map((event) => expedition.schemas.event.parse(event))).toEqual(events);
    if (action) expect(legalActions(steps[index - 1].state)).toContainEqual(action);
    const shown = JSON.stringify([
      expedition.conceal!.view(state),
      events.map((event) => expedition.describe(event, [])),
    ]);
    expect(shown).not.toMatch(new RegExp(`undefined|NaN|${state.seed}`));
  }
}, 60_000);

it('lays the same road for a seed, with four or five fights on every way through a region', () => {
  const road = (dice: number) => setup({ ...optionsFor(1), seed: 77 }, seededDice(dice)).state;
  expect(road(1)).toEqual(road(2));
  for (let seed = 0; seed < 30; seed++) {
    const map = drawMap(seed, seed % 3);
    const counts = (row: number, lane: number): number[] => {
      const { enemies, next } = map[row][lane];
      return (next.length > 0 ? next.flatMap((onward) => counts(row + 1, onward)) : [0]).map(
        (count) => count + Math.sign(enemies.length),
      );
    };
    expect([0, 1, 2].flatMap((lane) => counts(0, lane)).filter((count) => count < 4 || count > 5)).toEqual([]);
  }
});

it('gives a level no strength, but a wider choice', () => {
  const grown = (character: Character, level: number): Character =>
    character.level < level ? grown(levelUp(character), level) : character;
  const party = createStarterParty(5);
  for (const level of [2, 9, 100])
    expect(muster(party.map((character) => grown(character, level)))).toEqual(muster(party));
  expect(muster([grown(party[0], 2)], [['rage', 'bloodlust']]).heroes[0].abilities).toEqual(['rage', 'bloodlust']);
  expect(() => muster([party[0]], [['rage', 'bloodlust']])).toThrow(/level allows/);
});

it('brings any sheet into range, and fills the party with hired hands', () => {
  const property = fc.property(characters(), (character) => {
    const { heroes, pack } = muster([character]);
    expect(heroes.map(({ hired }) => hired)).toEqual([false, true, true, true]);
    expect(Object.values(heroes[0].stats).filter((stat) => stat < 7 || stat > 22)).toEqual([]);
    expect(Math.abs(heroes[0].hp - 14)).toBeLessThanOrEqual(6);
    expect(pack.potions).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it('wakes the fallen after a fight, with a scar from tier 4', () => {
  const after = (tier: number) => {
    const run = act(newRun(1, tier), { type: 'travel', lane: 0 }, seededDice(1)).state;
    const fight = structuredClone((run.scene as FightScene).fight);
    Object.assign(fight.units[0], { hp: 0, max: 18 });
    return partyAfter(run, fight).heroes[0];
  };
  expect([after(3), after(4)]).toMatchObject([
    { hp: 5, max: 18 },
    { hp: 4, max: 16 },
  ]);
});

it('pays nothing for giving up before a boss', () => {
  const runs = LONG_RUN.map(({ state }) => state);
  const earned = (bosses: number) =>
    totalExperience(runs.findLast(({ fights }) => fights.filter(({ kind }) => kind === 'boss').length === bosses)!);
  expect(earned(0)).toBe(0);
  expect(earned(1)).toBeGreaterThan(0);
});

it('gives legal hints that owe nothing to the seed', () => {
  const runs = playedBy('simple', 2).map(({ state }) => state);
  for (const type of ['map', 'fight', 'choice']) {
    const run = runs.find(({ scene }) => scene.type === type)!;
    const advice = advise(run, seededDice(1));
    expect(legalActions(run)).toContainEqual(advice.steps[0].action);
    expect(advise({ ...run, seed: 5 }, seededDice(1))).toEqual(advice);
  }
}, 60_000);

it('puts a poor pick at a few rounds’ worth of health, not at the whole run', () => {
  const offers = (['flask', 'wingedBoots'] as const).map((relic) => ({
    label: '',
    gains: [{ kind: 'relic' as const, relic }],
  }));
  const run: Run = { ...newRun(), path: [0], scene: { type: 'choice', place: 'spoils', offers } };
  const action = { type: 'choose', offer: 0 } as const;
  const steps = [
    { state: run, events: [], action: null },
    { ...act(run, action, seededDice(1)), action },
  ];
  const [{ health, better }] = review(steps, ignoreProgress).details!.lapses;
  expect(better.steps[0].text).toBe('Winged Boots');
  expect(health).toBeLessThan(40);
}, 60_000);

it('says which faces a reroll hopes for, and compares a better round with the player’s own', () => {
  const t = table({ abilities: ['bolt'], line: ['ogre'], faces: [1, 1, 1, 1, 1] });
  for (const hero of t.units.slice(1, 4)) hero.used = 1;
  const outlook = { setting: t.field.setting, potion: 99, pace: 4 };
  expect(explainReroll(t.fight, outlook, [0, 1, 2, 3, 4])).toMatch(
    /^It hopes for a 6 for \w+’s Bolt, or a 2, 3, 4 or 5 for \w+’s Strike\./,
  );

  const run = act(newRun(), { type: 'travel', lane: 0 }, seededDice(1)).state;
  const { fight } = run.scene as FightScene;
  const { plays, fight: played } = simpleLine(settingAt(run), fight);
  const left = healthOf(forecast(settingAt(run), played).units.slice(0, 4));
  expect(adviceOnRound(run, fight, [{ type: 'end' }], [...plays, { type: 'end' }]).why).toContain(
    `your round left ${left}.`,
  );
});
