import { describe, expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import { ignoreProgress } from '../../core/task.ts';
import { analysis } from './analysis.ts';
import { remarksOn } from './describe.ts';
import { habitsToTell, countHabits, isClear, observe } from './habits.ts';
import { ROUNDS_REMEMBERED } from './model.ts';
import { setup } from './rules.ts';
import { STANCES } from './stances.ts';
import { atBest, atRandom, HABITS, optionsWith, playMatch, scoreAgainst } from './testing.ts';

const watch = (script, duels, firstSeed = 0) =>
  Array.from({ length: duels }, (_, seed) => playMatch(optionsWith({ opponent: 'perfect' }), script, firstSeed + seed))
    .map((steps) => steps.at(-1)!.state)
    .flatMap(({ history }) => observe(history, 0));
const remarks = (observations) => remarksOn(habitsToTell(countHabits(observations)));
const choose = (state, seed) => analysis.search!(state, seededDice(seed), ignoreProgress);

it.each(['easy', 'reader', 'perfect'])('%s chooses alike whatever the person has chosen', (opponent) => {
  const memory = countHabits(watch(HABITS['Loves Heavy'], 5));
  const { state } = setup(optionsWith({ opponent, memory }));
  for (let seed = 0; seed < 30; seed++) {
    const choices = STANCES.map((stance) => choose({ ...state, picks: [stance, null] }, seed).stance);
    expect(new Set(choices).size).toBe(1);
  }
});

it('Easy loses nearly every duel to a player who has spotted its order', () => {
  const beatsTheNext = { strike: 'strike', heavy: 'feint', guard: 'heavy', feint: 'guard' };
  const punish = ({ last }) => {
    const wanted = last ? beatsTheNext[last[1]] : 'guard';
    return wanted === last?.[0] ? STANCES.find((stance) => stance !== wanted) : wanted;
  };
  expect(scoreAgainst(punish, 'easy', 200)).toBeLessThan(0.05);
});

describe('Reader', () => {
  it('starts from the best mix', () => {
    const start = (opponent) => setup(optionsWith({ opponent })).state;
    for (let seed = 0; seed < 30; seed++) expect(choose(start('reader'), seed)).toEqual(choose(start('perfect'), seed));
  });

  it('beats a habit far more often than Perfect does, and holds its own against best play', () => {
    const script = HABITS['Loves Heavy'];
    expect(scoreAgainst(script, 'reader', 300) - scoreAgainst(script, 'perfect', 300)).toBeGreaterThan(0.1);
    expect(scoreAgainst(atBest, 'reader', 300)).toBeGreaterThan(0.42);
  });

  it.each([
    ['Loves Heavy', /^After the first round, when you can, you use Heavy [7-9] times in 10\.$/],
    ['Guards after being hit', /^After you are hit, you use Guard [7-9] times in 10\.$/],
    ['Follows a fixed order', /^After your (Strike.*Feint|Feint.*Heavy|Heavy.*Guard|Guard.*Strike) /],
  ])('says what it noticed of a player who %s', (name, words) => {
    expect(remarks(watch(HABITS[name], 25))[0]).toMatch(words);
  });

  it('seldom claims a habit in random play', () => {
    const players = Array.from({ length: 40 }, (_, player) => watch(atRandom, 10, 10 * player));
    const accused = players.filter((seen) => habitsToTell(countHabits(seen)).some(isClear));
    expect(accused.length).toBeLessThanOrEqual(6);
  });

  it('calls a hunch a hunch', () => {
    const told = habitsToTell([{ occasion: 'any', stance: 'feint', open: 3, used: 2 }]);
    expect(remarksOn(told)).toEqual([
      'I only have a hunch so far. After the first round, when you can, you use Feint 2 times in 3.',
    ]);
  });

  it('forgets a habit that has been given up', () => {
    const since = watch(HABITS['Guards after being hit'], 30).slice(-ROUNDS_REMEMBERED);
    expect(remarks([...watch(HABITS['Loves Heavy'], 60), ...since])).toEqual(remarks(since));
  });

  it.each([
    [{ open: 9, used: 9 }, 'use Guard every time'],
    [{ open: 9, used: 8 }, 'use Guard 8 times in 9'],
    [{ open: 40, used: 39 }, 'use Guard 9 times in 10'],
    [{ open: 40, used: 1 }, 'seldom use Guard'],
    [{ open: 40, used: 0 }, 'never use Guard'],
  ])('puts %j into true words', (counts, words) => {
    expect(remarksOn([{ occasion: 'hurt', stance: 'guard', ...counts }])).toEqual([`After you are hit, you ${words}.`]);
  });
});
