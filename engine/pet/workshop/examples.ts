import { STANDARD } from '../machine.ts';
import type { Machine } from '../rows.ts';

export interface Example {
  name: string;
  about: string;
  machine: Machine;
}

/** What the workshop offers to start from. */
export const EXAMPLES: Example[] = [
  { name: 'The standard machine', about: 'The four rows that every real pet runs on.', machine: STANDARD },
  {
    name: 'The sleepyhead',
    about: 'It naps after every meal, which shows how a row can ask for the state.',
    machine: {
      start: STANDARD.start,
      rows: STANDARD.rows.toSpliced(
        1,
        0,
        { when: { from: 'eating' }, state: 'napping', action: 'sleep' },
        { when: { from: 'napping', atLeast: 70 }, state: 'napping', action: 'sleep' },
      ),
    },
  },
  {
    name: 'A blank page',
    about: 'No rows at all. Can you build the standard machine from memory?',
    machine: { start: STANDARD.start, rows: [] },
  },
];
