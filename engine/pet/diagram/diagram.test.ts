import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD } from '../machine.ts';
import type { Machine } from '../rows.ts';
import { EXAMPLES } from '../workshop/examples.ts';
import { explore } from '../workshop/explore.ts';
import { machines } from '../workshop/testing.ts';
import { drawDiagram, type Diagram } from './diagram.ts';
import { cornersOf, overlap } from './geometry.ts';

const draw = (machine: Machine, medium: 'screen' | 'paper') => drawDiagram(machine, explore(machine), medium);

function collisions({ boxes, arrows, start }: Diagram) {
  const shapes = [...boxes, start.label, ...arrows.map(({ label }) => label)];
  return shapes.flatMap((a, index) =>
    shapes
      .slice(0, index)
      .filter((b) => overlap(cornersOf(a), cornersOf(b)))
      .map((b) => [a, b]),
  );
}

test('the standard diagram has the start, each action, and the arrows that a player can bring about', () => {
  const { boxes, arrows, start } = draw(STANDARD, 'screen');
  const onward = (state: string) => arrows.flatMap(({ from, to }) => (from === state ? [to] : [])).sort();
  expect(start.state).toBe('bored');
  expect(boxes.map(({ state, does }) => [state, does, onward(state)])).toEqual([
    ['eating', 'eats', ['bored', 'eating', 'playing']],
    ['hungry', 'begs', ['eating', 'hungry']],
    ['playing', 'plays', ['bored', 'eating', 'hungry', 'playing']],
    ['bored', 'mopes', ['bored', 'eating', 'hungry', 'playing']],
  ]);
});

test.each([
  ['screen', ['1: food', '2: below 25', '3: toy', '4: otherwise']],
  ['paper', ['1: there is food', '2: nutrition is below 25', '3: there is a toy', '4: otherwise']],
] as const)('on %s every standard arrow has its condition', (medium, texts) => {
  expect([...new Set(draw(STANDARD, medium).arrows.map(({ label }) => label.text))].sort()).toEqual(texts);
});

const CROWDED: Machine = {
  start: 'WAITING FOR MEAL',
  rows: [
    { when: { food: true }, state: 'WAITING FOR MEAL', action: 'eat' },
    { when: { below: 25 }, state: 'hungry', action: 'beg' },
    { when: { toy: true, atLeast: 60 }, state: 'playing fetch', action: 'play' },
    { when: { below: 45 }, state: 'fast asleep', action: 'sleep' },
    { when: { toy: true }, state: 'saying hello', action: 'wave' },
    { when: {}, state: 'sulking', action: 'mope' },
  ],
};

test('words cover neither a box nor other words', () => {
  const property = fc.property(machines, (machine) => {
    const visits = explore(machine);
    for (const medium of ['screen', 'paper'] as const)
      expect(collisions(drawDiagram(machine, visits, medium))).toEqual([]);
  });
  fc.assert(property, {
    seed: 5,
    numRuns: 12,
    examples: [[CROWDED], ...EXAMPLES.map(({ machine }) => [machine])],
  });
});

const NAMES = ['WAITING FOR MEAL', 'playing fetch', 'fast asleep', 'Supercalifragili', 'sulking', 'saying hello'];
const chain = (count: number, start: number): Machine => ({
  start: NAMES[start],
  rows: NAMES.slice(0, count).map((state, index) => ({
    when: { from: NAMES[(index + count - 1) % count] },
    state,
    action: 'wave',
  })),
});
const CHAINS = NAMES.flatMap((_name, last) => NAMES.slice(0, last + 1).map((_name, start) => chain(last + 1, start)));

test.each(['screen', 'paper'] as const)('on %s the start arrow ends at its box, however wide the names', (medium) => {
  for (const machine of CHAINS) {
    const diagram = draw(machine, medium);
    const box = diagram.boxes.find(({ state }) => state === machine.start)!;
    expect(Math.abs(diagram.start.dot.x - box.x)).toBeLessThan(box.width / 2 - 11);
    expect(collisions(diagram)).toEqual([]);
  }
});

test('six states with long names keep words of 10 pixels in the smallest window’s panel', () => {
  const { frame, sizes } = draw(chain(6, 0), 'screen');
  expect(sizes.label * Math.min(434 / frame.width, 282 / frame.height)).toBeGreaterThanOrEqual(10);
});
