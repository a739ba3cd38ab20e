import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { samplingError } from '../../../core/testing.ts';
import { begin, move, play, playUntil, says, type TeamStep } from '../testing.ts';
import { trainersIn } from '../trainers.ts';
import { drawSeed, restore } from './battle.ts';
import { resolve } from './choices.ts';
import { snapshotIn } from './rules.ts';

const RUNS = 300;
const previewAt = ({ state }: TeamStep, slot = 0) => trainersIn(state)[0].offers[slot].preview!;

/** Real turns in which the first side uses a move and the second its first, a harmless one. */
function realTurns({ state }: TeamStep, slot: number) {
  const snapshot = snapshotIn(state);
  const dice = seededDice(slot);
  const { hp, maxHp } = trainersIn(state)[1].team[0];
  return Array.from({ length: RUNS }, () => {
    const battle = restore(snapshot, drawSeed(dice));
    resolve(battle, [move(slot), move()]);
    const has = (start: string) => battle.log.some((line) => line.startsWith(start));
    const left = battle.p2.active[0].hp;
    return { hit: !has('|-miss|p1'), critical: has('|-crit|p2'), share: (hp - left) / maxHp, fainted: left === 0 };
  });
}

const after = (start: TeamStep, slot: number, words: string) => {
  let step = start;
  while (!says(words)(step)) step = play(step, move(slot), move());
  return step;
};

describe("a move's figures agree with real turns", () => {
  it.each<[string, () => TeamStep]>([
    ['a plain hit', () => begin('Tauros, Body Slam', 'Slowbro, Teleport')],
    ['a close knockout', () => begin('Tauros, Hyper Beam', 'Alakazam, Level: 96, Teleport')],
    ['a likely critical hit', () => begin('Persian, Slash', 'Chansey, Tail Whip')],
    ['two to five hits', () => begin('Jolteon, Pin Missile', 'Exeggcute, Level: 70, Teleport')],
    ['an explosion', () => begin('Golem, Explosion', 'Slowbro, Level: 60, Teleport')],
    ['fixed damage', () => begin('Gengar, Night Shade', 'Chansey, Teleport')],
    ['Psywave', () => begin('Mew, Psywave', 'Abra, Level: 40, Teleport')],
    ['a one-hit knockout', () => begin('Tauros, Fissure', 'Slowbro, Teleport')],
    ['a status move', () => begin('Gengar, Hypnosis', 'Slowbro, Teleport')],
    ['Reflect and Swords Dance', () => after(begin('Mew, Earthquake, Swords Dance', 'Slowbro, Reflect'), 1, 'rises')],
    ['lowered accuracy', () => playUntil(begin('Tauros, Level: 60, Blizzard', 'Slowbro, Flash'), says('falls'))],
  ])(
    'for %s',
    (_name, position) => {
      const step = position();
      const { damage, knockOut, accuracy } = previewAt(step);
      const turns = realTurns(step, 0);
      const rate = (kept: unknown[]) => kept.length / RUNS;
      expect(Math.abs(rate(turns.filter(({ hit }) => hit)) - accuracy)).toBeLessThan(samplingError(accuracy, RUNS));
      expect(Math.abs(rate(turns.filter(({ fainted }) => fainted)) - knockOut)).toBeLessThan(
        samplingError(knockOut, RUNS),
      );
      if (!damage) return expect(turns.filter(({ share }) => share > 0)).toEqual([]);
      const shares = turns.filter(({ hit, critical }) => hit && critical === damage.critical).map(({ share }) => share);
      const least = Math.min(...shares);
      const most = Math.max(...shares);
      expect([least >= damage.least - 1e-4, most <= damage.most + 1e-4]).toEqual([true, true]);
      expect(Math.max(least - damage.least, damage.most - most)).toBeLessThan(0.02);
    },
    60_000,
  );
});

it.each([
  ['Jolteon, Thunder Wave', 'Golem, Harden', 'always'],
  ['Tauros, Body Slam', 'Gengar, Lick', 'always'],
  ['Gengar, Dream Eater', 'Mew, Pound', 'always'],
  ['Snorlax, Fissure', 'Tauros, Stomp', 'always'],
  ['Venusaur, Leech Seed', 'Oddish, Absorb', 'always'],
  ['Chansey, Soft-Boiled', 'Mew, Pound', 'now'],
  ['Magikarp, Splash', 'Mew, Pound', 'now'],
  ['Pidgey, Whirlwind', 'Mew, Pound', 'now'],
  ['Chansey, Seismic Toss', 'Gengar, Lick', null],
  ['Chansey, Counter', 'Mew, Pound', null],
  ['Mew, Reflect', 'Mew, Pound', null],
])('%s against %s has no effect: %s', (own, foe, futile) => {
  expect(previewAt(begin(own, foe)).futile).toBe(futile);
});

it('knows what a status, the Sleep Clause and a substitute rule out', () => {
  expect(previewAt(playUntil(begin('Mew, Thunder Wave', 'Abra, Teleport'), says('is paralysed'))).futile).toBe('now');
  const asleep = playUntil(begin('Parasect, Spore', 'Abra, Teleport; Mew, Pound'), says('falls asleep'));
  expect(previewAt(play(asleep, move(), { type: 'switch', to: 1 })).futile).toBe('now');
  const shielded = after(begin('Snorlax, Hyper Beam, Harden', 'Abra, Substitute'), 1, 'puts up');
  expect(previewAt(shielded)).toMatchObject({ knockOut: 0, damage: { least: 1 }, drawback: 'recharges' });
});

it('is not worked out for a computer', () => {
  expect(trainersIn(begin('Mew, Pound', 'Mew, Pound', 'hard').state)[1].offers[0].preview).toBeNull();
});
