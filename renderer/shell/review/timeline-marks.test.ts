import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MARK_SIZE, spreadMarks } from './timeline-marks.ts';

it('leaves a lone mark on the line, and lifts the next off it', () => {
  const spot = { x: 50, y: 50 };
  expect(spreadMarks([spot, spot, { x: 90, y: 50 }], 100)).toEqual([0, MARK_SIZE, 0]);
});

it('never lets two marks overlap, and always shows the first', () => {
  const spots = fc.array(fc.record({ x: fc.nat(200), y: fc.nat(64) }), { minLength: 1, maxLength: 40 });
  const apart = (marks) => {
    const lifts = spreadMarks(marks, 64);
    const placed = marks.flatMap(({ x, y }, index) => (lifts[index] === null ? [] : { x, y: y + lifts[index] }));
    const gaps = placed.flatMap((a, index) =>
      placed.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
    );
    return lifts[0] === 0 && gaps.every((gap) => gap >= MARK_SIZE);
  };
  fc.assert(fc.property(spots, apart), { seed: 1 });
});
