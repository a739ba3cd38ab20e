// A player's machine: its limits, and the one edit that touches more than one row.
import { z } from 'zod';
import { Refusal, unwrap } from '../../core/result.ts';
import { quote, readName, wholeNumber } from '../../core/text.ts';
import { FULL } from '../pet.ts';
import { actionOf, ACTIONS, statesOf, type Machine, type Row } from '../rows.ts';

const MOST_ROWS = 12;
/** More would not be legible in the diagram. */
const MOST_STATES = 6;
const LONGEST_STATE = 16;

const fitsBox = (name: string): boolean => [...name].length <= LONGEST_STATE;
const stateSchema = z.string().refine((name) => readName(name).ok && fitsBox(name));

/** Loose enough for `withRow` to say what is wrong with a name or a number. */
export const typedRowSchema = z.strictObject({
  when: z.strictObject({
    from: stateSchema.optional(),
    food: z.boolean().optional(),
    toy: z.boolean().optional(),
    atLeast: z.number().optional(),
    below: z.number().optional(),
  }),
  state: z.string(),
  action: z.enum(ACTIONS),
});

function problemWith(machine: Machine): string | null {
  const { rows } = machine;
  if (rows.length > MOST_ROWS) return `A machine can have ${MOST_ROWS} rows. Remove one first.`;
  if (statesOf(machine).length > MOST_STATES)
    return `A machine can have ${MOST_STATES} states. Use one that it already has.`;
  if (rows.some(({ state, action }) => actionOf(machine, state) !== action)) return 'A state has only one action.';
  for (const { atLeast, below } of rows.map(({ when }) => when)) {
    const { error } = z.array(wholeNumber(0, FULL).optional()).safeParse([atLeast, below]);
    if (error) return error.issues[0].message;
    if ((atLeast ?? 0) >= (below ?? Infinity))
      return `Nutrition cannot be both ${atLeast ?? 0} or more and below ${below}.`;
  }
  return null;
}

export const machineSchema: z.ZodType<Machine> = z
  .strictObject({ start: stateSchema, rows: z.array(typedRowSchema.extend({ state: stateSchema })).max(MOST_ROWS) })
  .refine((machine) => problemWith(machine) === null);

/** A name that differs from one of `known` only in case means that one. */
function readState(typed: string, known: string[]): string {
  const name = unwrap(readName(typed)).normalize();
  if (!fitsBox(name))
    throw new Refusal('name-long', `The name ${quote(name)} is too long. Shorten it to ${LONGEST_STATE} characters.`);
  return known.find((state) => state.toLowerCase() === name.toLowerCase()) ?? name;
}

/**
 * Replaces the row at `index`, or adds one. The state's other rows take its action. If the row was its old state's
 * only one, the start and the conditions follow it to the new name.
 */
export function withRow({ start, rows }: Machine, index: number | null, typed: Row): Machine {
  if (index !== null && index >= rows.length) throw new Refusal('stale', 'That row is no longer there.');
  const others = rows.filter((_row, other) => other !== index).map(({ state }) => state);
  const row = { ...typed, state: readState(typed.state, others) };
  const old = index === null ? undefined : rows[index].state;
  const follow = (state: string): string => (state === old && !others.includes(old) ? row.state : state);
  // After a last row that always applies, a new one never would.
  const last = rows.at(-1);
  const end = last && Object.values(last.when).every((part) => part === undefined) ? -1 : rows.length;
  const machine = {
    start: follow(start),
    rows: (index === null ? rows.toSpliced(end, 0, row) : rows.with(index, row)).map(({ when, state, action }) => ({
      when: when.from === undefined ? when : { ...when, from: follow(when.from) },
      state,
      action: state === row.state ? row.action : action,
    })),
  };
  const problem = problemWith(machine);
  if (problem) throw new Refusal('machine', problem);
  return machine;
}
