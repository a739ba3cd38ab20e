import { expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import { ABILITIES } from '../content/abilities.ts';
import { ENEMIES, ENEMY_IDS } from '../content/enemies.ts';
import { FEAT_IDS, FEATS, lockedBy } from '../content/feats.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { partyAfter, settingAt } from '../fight-rules.ts';
import { newFight } from '../fight/round.ts';
import { optionsSchema, type FightRecord, type Run } from '../model.ts';
import { act, legalActions, setup } from '../rules.ts';
import { newRun } from '../testing.ts';
import { earnedIn } from '../view/earned.ts';
import { dailyRoad } from './daily.ts';
import { drawMap, lanesAside } from './map.ts';
import { camp, spoils } from './offers.ts';
import { readyParty } from './ready-parties.ts';
import { newSeed } from './seed.ts';

const dice = seededDice(1);
const kindsOn = (seed: number) =>
  [0, 1, 2].flatMap((region) =>
    drawMap(seed, region)
      .flat()
      .flatMap(({ enemies }) => enemies),
  );
const seeds = (feats: string[]) => Array.from({ length: 60 }, () => newSeed(dice, feats));

it('puts at most half of the kinds of enemy on one road, and every kind on some road', () => {
  const roads = seeds(FEAT_IDS).map((seed) => {
    const kinds = kindsOn(seed);
    const summoned = kinds.flatMap((kind) =>
      ENEMIES[kind].phases.flatMap(({ moves }) => moves.flatMap(({ summons }) => summons ?? [])),
    );
    return new Set([...kinds, ...summoned, 'slimelet']);
  });
  for (const kinds of roads) expect(kinds.size).toBeLessThanOrEqual(ENEMY_IDS.length / 2);
  expect(new Set(roads.flatMap((kinds) => [...kinds]))).toEqual(new Set(ENEMY_IDS));
});

it('keeps what a feat unlocks off the road until it is earned', () => {
  const locked = (['enemy', 'relic', 'ability'] as const).flatMap((kind) => lockedBy([], kind));
  expect(new Set(locked).size).toBe(FEAT_IDS.length);
  const offered = (feats: string[]) =>
    seeds(feats).flatMap((seed) =>
      [[0], Array(7).fill(0)].flatMap((path) =>
        spoils({ ...newRun(), seed, path, feats }).flatMap(({ gains }) => gains.flatMap(Object.values)),
      ),
    );
  expect([...seeds([]).flatMap(kindsOn), ...offered([])].filter((id) => locked.includes(id))).toEqual([]);
  expect(seeds(['firstSteps']).flatMap(kindsOn)).toContain(FEATS.firstSteps.unlocks.id);
  expect(offered(FEAT_IDS)).toEqual(expect.arrayContaining(['tumble', 'quicksilver']));
});

it('offers no relic that needs a face which the dice have lost', () => {
  const start = newRun();
  const offered = (relics: RelicId[]) =>
    Array.from({ length: 300 }, (_, seed) => ({ ...start, seed, path: [0], party: { ...start.party, relics } }))
      .flatMap(spoils)
      .flatMap(({ gains }) => gains.flatMap(Object.values));
  expect(offered([])).toContain('turtleCharm');
  expect(offered(['chisel'])).not.toContain('turtleCharm');
});

it('offers a boss’s own relics, each at a price', () => {
  const relics = spoils({ ...newRun(), path: Array(7).fill(0) }).flatMap(({ gains: [gain] }) =>
    gain.kind === 'relic' ? [RELICS[gain.relic]] : [],
  );
  expect(relics.map(({ source, price }) => [source, price.length > 0])).toEqual(Array(3).fill(['boss', true]));
});

it('spends a rope to leave the path, and a torch for other spoils', () => {
  const run = { ...newRun(), path: [0] };
  const aside = { type: 'travel', lane: lanesAside(run)[0] } as const;
  const roped = act(run, aside, dice).state;
  expect([legalActions(run), roped.party.pack.rope]).toEqual([expect.arrayContaining([aside]), 0]);
  expect(legalActions({ ...run, party: roped.party })).not.toContainEqual(aside);

  const offers = spoils(run);
  const { scene, party } = act(
    { ...run, scene: { type: 'choice', place: 'spoils', offers } },
    { type: 'choose', offer: 3 },
    dice,
  ).state;
  expect([party.pack.torches, scene]).toMatchObject([0, { place: 'spoils', offers: { length: 3 } }]);
  expect(scene).not.toMatchObject({ offers: offers.slice(0, 3) });
});

it('trains an ability in the way that was chosen', () => {
  const offers = [{ label: '', gains: [{ kind: 'train' as const, hero: 0, skill: 'rage' as const }] }];
  const run: Run = { ...newRun(), scene: { type: 'choice', place: 'boon', offers } };
  const names = legalActions(run).map((action) => settingAt(act(run, action, dice).state).kit.skills[0][2].name);
  expect(names).toEqual(['Frenzy', 'Grit']);
});

it('heals less at the later tiers, and pays half for a fight that an enemy fled', () => {
  expect([5, 6].map((tier) => camp(newRun(1, tier))[0].gains[0])).toMatchObject([{ share: 0.5 }, { share: 0.35 }]);
  const after = (tier: number, rows: number, fled = false) => {
    const run = { ...newRun(1, tier), path: Array(rows).fill(0) };
    const heroes = run.party.heroes.map((hero) => ({ ...hero, hp: 2, max: 20 }));
    return partyAfter(run, { ...newFight(settingAt(run), heroes, ['goblin'], 0), fled });
  };
  expect([8, 9].map((tier) => after(tier, 7).heroes[0].hp)).toEqual([23, 15]);
  expect([false, true].map((fled) => after(1, 1, fled).pack.gold)).toEqual([20, 15]);
});

const WON: FightRecord = {
  kind: 'boss',
  region: 0,
  enemies: ['goblinKing'],
  rounds: 4,
  won: true,
  before: 50,
  health: 30,
  standing: 3,
  fled: false,
  hardest: 9,
  delegated: false,
};
const wonWith = (delegated: boolean[]): Run => ({
  ...newRun(),
  scene: { type: 'end', won: true },
  fights: delegated.map((each) => ({ ...WON, delegated: each })),
});

it('pays only for the player’s own fights, and unlocks nothing for a run that is half handed over', () => {
  const earned = (...delegated: boolean[]) => {
    const { experience, feats, nextTier } = earnedIn({ ...wonWith(delegated), feats: ['dragonslayer'] });
    return [experience, feats.map(({ id }) => id), nextTier];
  };
  expect(earned(false, false, false)).toEqual([33, ['firstSteps', 'outOfTheWoods'], 2]);
  expect(earned(false, false, true)).toEqual([21, ['outOfTheWoods'], 2]);
  expect(earned(false, true)).toEqual([10, [], null]);
});

it('has one road, party and twist for a date, whatever has been unlocked', () => {
  const start = (date: string, feats: string[] = []) => ({
    ...setup(optionsSchema.parse({ ...dailyRoad(date), feats }), dice).state,
    feats: [],
  });
  const today = start('2026-12-27');
  const tomorrow = start('2026-12-28');
  expect(start('2026-12-27', FEAT_IDS)).toEqual(today);
  expect(tomorrow.party.relics).not.toEqual(today.party.relics);
  expect(tomorrow.seed).not.toBe(today.seed);
  expect(earnedIn({ ...wonWith([false, true]), daily: '2026-12-27' }).daily).toEqual({
    score: 230,
    line: 'Dicehall daily road 2026-12-27, Day of Small Things: 230 points ★○',
  });
});

it('deals ready parties that can set out', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { party } = setup(optionsSchema.parse({ ...readyParty(seed), members: [], tier: 1, seed }), dice).state;
    expect(new Set(party.heroes.map((hero) => hero.class)).size).toBe(4);
    for (const { abilities } of party.heroes) expect(abilities.some((id) => !ABILITIES[id].quick)).toBe(true);
  }
});
