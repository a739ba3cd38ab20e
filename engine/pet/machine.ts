import { FULL, type Pet, type PetState } from './pet.ts';
import { spaceOf, type Space } from './space.ts';

export const HUNGER_LINE = 25;
const APPETITE = 3;

/** The pet without its space. */
export type Body = Pick<Pet, 'state' | 'nutrition'>;

export interface Row {
  state: PetState;
  /** The condition in words, for the diagram. */
  when: string;
  applies(nutrition: number, space: Space): boolean;
  /** Why this row was the first to apply. */
  why(nutrition: number): string;
  /** The action in words, after the pet's name. */
  doing(space: Space): string;
  /** Gives the nutrition gained. An action without one changes nothing. */
  gain?(space: Space): number;
}

/** The whole state machine. The first row that applies wins, and the last always applies. */
export const TABLE: readonly Row[] = [
  {
    state: 'eating',
    when: 'there is food',
    applies: (_nutrition, space) => space.seeFood(),
    why: () => 'there is food',
    doing: () => 'munches happily',
    gain: (space) => space.eat(),
  },
  {
    state: 'hungry',
    when: `nutrition < ${HUNGER_LINE}`,
    applies: (nutrition) => nutrition < HUNGER_LINE,
    why: (nutrition) => `nutrition ${nutrition} is below ${HUNGER_LINE}`,
    doing: (space) => (space.seeToy() ? 'refuses the toy and begs for food' : 'begs for food'),
  },
  {
    state: 'playing',
    when: 'there is a toy',
    applies: (_nutrition, space) => space.seeToy(),
    why: () => 'there is a toy',
    doing: () => 'plays with the ball',
  },
  {
    state: 'bored',
    when: 'otherwise',
    applies: () => true,
    why: () => 'no food, hunger or toy',
    doing: () => 'mopes about',
  },
];

function firstRow(matches: (row: Row) => boolean): Row {
  const row = TABLE.find(matches);
  if (!row) throw new Error('No row of the state table applies.');
  return row;
}

export function rowOf(state: PetState): Row {
  return firstRow((row) => row.state === state);
}

/** The first half of a tick. It only looks at the space. */
export function update(body: Body, space: Space): Body {
  const nutrition = Math.max(0, body.nutrition - APPETITE);
  return { nutrition, state: firstRow((row) => row.applies(nutrition, space)).state };
}

/** The second half of a tick. The state stays as it is. */
export function act({ state, nutrition }: Body, space: Space): Body {
  return { state, nutrition: Math.min(FULL, nutrition + (rowOf(state).gain?.(space) ?? 0)) };
}

export function tick(pet: Pet): { pet: Pet; why: string } {
  const contents = { food: pet.food, toy: pet.toy };
  const space = spaceOf(contents);
  const updated = update(pet, space);
  const acted = act(updated, space);
  return { pet: { name: pet.name, ...acted, ...contents }, why: rowOf(updated.state).why(updated.nutrition) };
}
