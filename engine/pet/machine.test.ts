import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { advancePet, createPet, feedPet, toggleToy, type Pet } from './api.ts';
import { act, tick, update } from './machine.ts';
import { stateSchema } from './pet.ts';
import { run } from './run.ts';

const STATES = stateSchema.options;
const petWith = (changes: Partial<Pet>): Pet => Object.freeze({ ...createPet('Pip'), ...changes });
const amount = fc.integer({ min: 0, max: 100 });
const pets = fc
  .record({ state: fc.constantFrom(...STATES), nutrition: amount, food: amount, toy: fc.boolean() })
  .map(petWith);

describe.each(STATES)('a tick from %s', (state) => {
  test.each([
    // Nutrition, food and toy before; then state, nutrition and food after.
    [60, 0, false, 'bored', 57, 0],
    [60, 0, true, 'playing', 57, 0],
    [60, 40, false, 'eating', 62, 35],
    [60, 40, true, 'eating', 62, 35],
    [10, 0, false, 'hungry', 7, 0],
    [10, 0, true, 'hungry', 7, 0],
    [10, 40, false, 'eating', 12, 35],
    [10, 40, true, 'eating', 12, 35],
    [28, 0, false, 'bored', 25, 0],
    [28, 0, true, 'playing', 25, 0],
    [27, 0, false, 'hungry', 24, 0],
    [27, 0, true, 'hungry', 24, 0],
    [2, 0, false, 'hungry', 0, 0],
    [0, 0, true, 'hungry', 0, 0],
    [0, 100, false, 'eating', 5, 95],
    [100, 100, false, 'eating', 100, 95],
    [50, 2, false, 'eating', 49, 0],
  ] as const)('with nutrition %i, food %i, toy %s: %s', (nutrition, food, toy, next, nutritionAfter, foodAfter) => {
    expect(advancePet(petWith({ state, nutrition, food, toy }), 1)).toEqual(
      petWith({ state: next, nutrition: nutritionAfter, food: foodAfter, toy }),
    );
  });
});

test('a new pet is bored through tick 25, hungry at 26 and empty from 34', () => {
  const pet = createPet(' Pip ');
  expect(pet).toEqual({ name: 'Pip', state: 'bored', nutrition: 100, food: 0, toy: false });
  expect(advancePet(pet, 25)).toMatchObject({ state: 'bored', nutrition: 25 });
  expect(tick(advancePet(pet, 25))).toMatchObject({ pet: { state: 'hungry' }, why: 'nutrition 22 is below 25' });
  expect([33, 34, 35].map((ticks) => advancePet(pet, ticks).nutrition)).toEqual([1, 0, 0]);
});

test('updating never eats, and acting never changes the state', () => {
  const space = { seeFood: () => true, seeToy: () => true, eat: vi.fn(() => 4) };
  expect(update({ state: 'bored', nutrition: 50 }, space)).toEqual({ state: 'eating', nutrition: 47 });
  expect(space.eat).not.toHaveBeenCalled();
  for (const state of STATES) {
    expect(act({ state, nutrition: 10 }, space)).toEqual({ state, nutrition: state === 'eating' ? 14 : 10 });
  }
});

test('feeding and moving the toy change only the space', () => {
  const pet = petWith({ state: 'hungry', nutrition: 4, food: 30 });
  expect(feedPet(pet)).toEqual({ ...pet, food: 100 });
  expect(toggleToy(pet)).toEqual({ ...pet, toy: true });
  expect(toggleToy(toggleToy(pet))).toEqual(pet);
});

test('n ticks at once equal n single ticks', () => {
  const property = fc.property(pets, fc.nat(150), (pet, ticks) => {
    let single = pet;
    for (let done = 0; done < ticks; done++) single = tick(single).pet;
    expect(advancePet(pet, ticks)).toEqual(single);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('any number of ticks takes no more work than 72 do', () => {
  const property = fc.property(pets, (pet) => {
    expect(run(pet, Number.MAX_SAFE_INTEGER)).toHaveLength(run(pet, 72).length);
  });
  fc.assert(property, { seed: 5, examples: [[petWith({ food: 100 })]] });
});

test.each<[string, () => unknown]>([
  ['name', () => createPet(' ')],
  ['ticks', () => advancePet(createPet('Pip'), -1)],
  ['ticks', () => advancePet(createPet('Pip'), 0.5)],
  ['ticks', () => advancePet(createPet('Pip'), Infinity)],
  ['nutrition', () => advancePet(petWith({ nutrition: 101 }), 1)],
  ['food', () => feedPet(petWith({ food: -1 }))],
])('a bad %s is named in a RangeError', (name, work) => {
  expect(work).toThrow(RangeError);
  expect(work).toThrow(name);
});
