import { calculate, Field, Generations, Move, Pokemon } from '@smogon/calc';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { ignoreProgress } from '../../../core/task.ts';
import { positionOf } from '../compact/read.ts';
import { ladderTeam } from '../ladder/complete.ts';
import { explain } from '../review/explain.ts';
import { survey } from '../search/survey.ts';
import { dex } from '../sim/battle.ts';
import { randomTeam } from '../sim/sets.ts';
import { freshSquad } from '../situation/model.ts';
import { situationProblems } from '../situation/problems.ts';
import { move, switchTo, team } from '../testing.ts';
import { inspect, labBattle } from './board.ts';
import { clearBest, ENDGAME_BUDGETS, endgameOf } from './endgame.ts';
import { outcomesOf } from './outcomes.ts';
import { readPosition, writePosition } from './position-text.ts';
import { deepening } from './study.ts';
import { test } from './team-report.ts';

const SLOW = 120_000;

function situation(red, blue, change = () => undefined) {
  const squads = [red, blue].map((members) => freshSquad(typeof members === 'string' ? team(members) : members));
  change(...squads);
  return { turn: 1, squads };
}

describe('damage', () => {
  const gen = Generations.get(1);
  const boostsOf = ({ atk = 0, def = 0, spa = 0 }) => ({ atk, def, spa, spd: spa });

  it.each([1, 2, 3])(
    "is @smogon/calc's for every pair of ladder teams %d, with stages and a screen",
    (seed) => {
      const dice = seededDice(seed);
      const position = situation(ladderTeam(dice), ladderTeam(dice), (red, blue) => {
        red.passing.stages = { atk: seed - 1, spa: 1 - seed };
        blue.passing.flags = seed === 1 ? ['reflect'] : [];
      });
      const [red, blue] = position.squads;
      const compared = inspect(position).blows[0].flatMap((row, from) =>
        row.flatMap((blows, to) =>
          blows.flatMap((blow) => {
            const user = new Pokemon(gen, red.team[from].member.species, {
              boosts: boostsOf(from ? {} : red.passing.stages),
            });
            const target = new Pokemon(gen, blue.team[to].member.species);
            const field = new Field({ defenderSide: { isReflect: seed === 1 && to === 0 } });
            const hit = (isCrit) => calculate(gen, user, target, new Move(gen, blow.move, { isCrit }), field).range();
            const { id, multihit } = dex.moves.get(blow.move);
            // It takes Slash and the like always to be critical, and a move of two to five hits to land three.
            if (blow.criticalChance > 0.5 || Array.isArray(multihit)) return [];
            // For an explosion it halves Defense before large stats are scaled down, and the simulator does so after.
            const slack = /explosion|selfdestruct/.test(id) ? 0.04 : 0;
            const theirs = [...hit(false), ...hit(true)];
            [...blow.plain, ...blow.critical].forEach((damage, index) =>
              expect(Math.abs(damage - theirs[index]), `${blow.move} on ${target.name}`).toBeLessThanOrEqual(
                slack * damage,
              ),
            );
            return blow;
          }),
        ),
      );
      expect(compared.length).toBeGreaterThan(50);
    },
    SLOW,
  );

  it(
    'gives the chances of a knockout that its rolls add up to',
    () => {
      const [slam] = inspect(situation('Tauros, Body Slam', 'Alakazam, Psychic')).blows[0][0][0];
      const rolls = (isCrit) =>
        calculate(gen, new Pokemon(gen, 'Tauros'), new Pokemon(gen, 'Alakazam'), new Move(gen, 'Body Slam', { isCrit }))
          .damage;
      const hits = [false, true].flatMap((isCrit) =>
        rolls(isCrit).map((damage) => [damage, (isCrit ? 55 : 201) / 256 / 39]),
      );
      const within = (hp, uses) =>
        hp <= 0
          ? 1
          : uses === 0
            ? 0
            : hits.reduce((sum, [damage, chance]) => sum + chance * within(hp - damage, uses - 1), 0);
      slam.knockOuts.forEach((chance, index) => expect(chance).toBeCloseTo(within(313, index + 1), 6));
      expect(slam.knockOuts[1]).toBeGreaterThan(0.3);
    },
    SLOW,
  );
});

it.each([
  [(red) => red.team.forEach((one) => (one.status = 'slp')), 'Red: Jynx and Tauros cannot all be asleep'],
  [(red) => (red.team[0].status = 'frz'), 'Red: Jynx is of the Ice type'],
  [(red) => Object.assign(red.team[1], { status: 'slp', slept: 7 }), 'sleep lasts at most 7 turns'],
  [(_, blue) => blue.team[0].member.moves.push('Spore'), 'Blue: Golem cannot learn Spore'],
  [(_, blue) => blue.passing.flags.push('reflect'), 'Blue: Golem does not know Reflect'],
])('explains an impossible position (%#)', (change, words) => {
  const { problems } = inspect(situation('Jynx, Psychic; Tauros, Body Slam', 'Golem, Earthquake', change));
  expect(problems).toEqual([expect.stringContaining(words)]);
});

it('finds nothing impossible in the teams of Random Battle', () => {
  const dice = seededDice(1);
  const dealt = Array.from({ length: 60 }, () => situation(randomTeam(dice), randomTeam(dice)));
  expect(dealt.flatMap((position) => situationProblems(position, ['Red', 'Blue']))).toEqual([]);
});

it(
  'lists what the dice can do, each with the position that it leads to',
  () => {
    const start = situation('Gengar, Hypnosis', 'Golem, Harden; Tauros, Body Slam');
    const [asleep, missed] = outcomesOf(start, [move(0), switchTo(1)], { tries: 80 });
    expect(asleep.chance + missed.chance).toBeCloseTo(1);
    expect(asleep.situation).toMatchObject({ turn: 2, squads: [{}, { active: 1, team: [{}, { status: 'slp' }] }] });
    expect(missed.lines.at(-1).text).toBe('Gengar misses.');
    expect(() => outcomesOf(start, [move(1), move(0)])).toThrow('cannot be done');
  },
  SLOW,
);

it(
  'deepens, and says why a choice is best',
  () => {
    const studies = deepening(
      situation('Zapdos, Thunderbolt, Drill Peck', 'Slowbro, Surf; Rhydon, Rock Slide'),
      () => undefined,
    );
    const first = studies.next().value;
    const second = studies.next().value;
    expect(second.positions).toBeGreaterThan(4 * first.positions);
    expect(second.choices.map((side) => side.map(({ label }) => label))).toEqual([
      ['Thunderbolt', 'Drill Peck'],
      ['Surf', 'Switch to Rhydon'],
    ]);
    expect(second.reasons[0]).toMatch(/^(Thunderbolt|Drill Peck) is best/);
    expect(second.line[0].text).toContain('Zapdos uses');
  },
  SLOW,
);

it('names the reply that the best choice must fear, and how often it should come', () => {
  const replies = [
    { verb: 'use Surf', share: 2 / 3, chances: [0.7, 0.5] },
    { verb: 'switch to Rhydon', share: 1 / 3, chances: [0.3, 0.6] },
  ];
  expect(explain(['Thunder Wave', 'Blizzard'], [1, 0], replies)).toBe(
    'Thunder Wave is best unless they switch to Rhydon, which they should do 1 time in 3. If they do, Blizzard does better.',
  );
  expect(explain(['Surf', 'Blizzard'], [0.58, 0.42], [])).toBe('Surf is best. Mix in Blizzard 2 times in 5.');
});

it('reads a position back from its text, even wrapped, and refuses a cut one', () => {
  const position = situation('Jynx, Psychic', 'Golem, Rock Slide', (red) => (red.passing.stages.spa = -1));
  const text = writePosition(position);
  expect(readPosition(`Look:\r\n${text.replace(/.{70}/g, '$&\r\n')}\nThanks`)).toEqual(position);
  expect(() => readPosition(text.slice(0, -30))).toThrow('cut short');
});

it(
  'sets an endgame whose best choice holds under a fresh search of ten times the length',
  () => {
    Object.assign(ENDGAME_BUDGETS, { look: 1000, search: 3000, check: 30_000 });
    const { situation: position, choices, view } = endgameOf(20_000, ignoreProgress);
    expect(position.squads.every(({ team }) => team.length <= 3)).toBe(true);
    const best = choices.findIndex(({ isBest }) => isBest);
    expect(clearBest(survey(positionOf(labBattle(position)), 30_000, seededDice(7), () => undefined))).toBe(best);
    const hardest = view.trainers[0].offers.reduce((a, b) =>
      (b.preview?.damage?.most ?? 0) > (a.preview?.damage?.most ?? 0) ? b : a,
    );
    expect(choices[best].label).not.toBe(hardest.name);
  },
  SLOW,
);

it(
  'tests two versions on the same battles, and finds the worst rival and the idle member',
  () => {
    const named = (name, text) => ({ name, members: team(text) });
    const versions = [
      named('Weak', 'Starmie, Surf; Magikarp, Splash'),
      named('Strong', 'Starmie, Surf; Rhydon, Earthquake'),
    ];
    const rivals = [
      named('Rock', 'Golem, Earthquake'),
      named('Volt', 'Jolteon, Thunderbolt'),
      named('Odd', 'Tauros, Spore'),
    ];
    const report = test({ versions, rivals, battles: 12, seed: 1 }, ignoreProgress);
    expect(report).toMatchObject({ skipped: ['Odd'], versions: [{ overall: { battles: 12 } }, {}] });
    const [{ rivals: met, members, threats }] = report.versions;
    expect([met[0].name, members[0].name, threats[0].name]).toEqual(['Volt', 'Magikarp', "Jolteon's Thunderbolt"]);
    expect(report.gain.mean).toBeGreaterThan(report.gain.margin);
  },
  SLOW,
);
