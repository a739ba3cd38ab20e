// Compares a machine with the standard one by what the pet does. The names of the states do not matter.
import { listOf } from '../../core/words.ts';
import { STANDARD } from '../machine.ts';
import { describeAction, describeCondition, describeSituation } from '../row-words.ts';
import { firstApplying, type Action, type Machine } from '../rows.ts';
import type { Visit } from './explore.ts';

/** What one machine does at the story's last tick. */
export interface Ending {
  action: Action | null;
  text: string;
}

export interface Story {
  ticks: number;
  lines: { when: string; text: string }[];
  mine: Ending;
  standard: Ending;
  /** The room at the last tick. */
  food: boolean;
  toy: boolean;
}

export interface Comparison {
  /** How many a player can bring about, and in how many of them the two act differently. */
  situations: number;
  differing: number;
  story: Story | null;
}

/** The standard machine's rows never ask for the state, so the situation alone tells what it would do. */
const standardRow = ({ situation }: Visit): number => firstApplying(STANDARD.rows, situation);

export function differences({ rows }: Machine, visits: Visit[]): Visit[] {
  return visits.filter((visit) => rows[visit.row]?.action !== STANDARD.rows[standardRow(visit)].action);
}

export function pathTo(visit: Visit | undefined): Visit[] {
  return visit ? [...pathTo(visit.previous), visit] : [];
}

function endingOf({ rows }: Machine, index: number): Ending {
  if (index < 0) return { action: null, text: 'No row applies, so the pet does nothing.' };
  const { when, state, action } = rows[index];
  return {
    action,
    text: `Row ${index + 1} (${describeCondition(when)}) leads to the state ${state}, so the pet ${describeAction(action)}.`,
  };
}

function describePresses({ fed, movedToy, pet }: Visit): string {
  const presses = [fed && 'fill the bowl', movedToy && (pet.toy ? 'give the toy' : 'take the toy away')];
  return `You ${listOf(presses.filter((press) => press !== false))}.`;
}

/** Ticks that follow one another with the same action and no press between them share a line. */
function tell({ rows }: Machine, path: Visit[]): Story['lines'] {
  const lines = [{ when: 'Start', text: 'A new pet has full nutrition, an empty bowl and no toy.' }];
  const pressed = (visit: Visit): boolean => visit.fed || visit.movedToy;
  let first = 1;
  for (const [index, visit] of path.entries()) {
    const tick = index + 1;
    const next = path.at(index + 1);
    if (pressed(visit)) lines.push({ when: 'Then', text: describePresses(visit) });
    if (!next) {
      lines.push({ when: `Tick ${tick}`, text: `Now ${describeSituation(visit.situation)}.` });
    } else if (pressed(next) || next === path.at(-1) || rows[next.row].action !== rows[visit.row].action) {
      const text = `In both machines it ${describeAction(rows[visit.row].action)}. Nutrition ends at ${visit.pet.nutrition}.`;
      lines.push({ when: first === tick ? `Tick ${tick}` : `Ticks ${first} to ${tick}`, text });
      first = tick + 1;
    }
  }
  return lines;
}

function storyOf(machine: Machine, last: Visit): Story {
  const path = pathTo(last);
  const { food, toy } = last.situation;
  const mine = endingOf(machine, last.row);
  const standard = endingOf(STANDARD, standardRow(last));
  return { ticks: path.length, lines: tell(machine, path), mine, standard, food, toy };
}

export function compare(machine: Machine, visits: Visit[]): Comparison {
  const differing = differences(machine, visits);
  return {
    situations: visits.length,
    differing: differing.length,
    story: differing.length > 0 ? storyOf(machine, differing[0]) : null,
  };
}
