import { FULL, newPet, type Pet, type PetState } from './pet.ts';
import { firstApplying, type Action, type Machine, type Row, type Situation } from './rows.ts';
import { spaceOf, type Space } from './space.ts';

export const HUNGER_LINE = 25;
export const APPETITE = 3;

/** The pet without its space. */
export interface Body<State extends string = PetState> {
  state: State;
  nutrition: number;
}

/** The whole state machine. The first row that applies wins, and the last always applies. */
const TABLE: Row<PetState>[] = [
  { when: { food: true }, state: 'eating', action: 'eat' },
  { when: { below: HUNGER_LINE }, state: 'hungry', action: 'beg' },
  { when: { toy: true }, state: 'playing', action: 'play' },
  { when: {}, state: 'bored', action: 'mope' },
];

export const STANDARD: Machine = { start: newPet('').state, rows: TABLE };

/** Why a state's row was the first to apply. */
const REASONS: Record<PetState, (nutrition: number) => string> = {
  eating: () => 'there is food',
  hungry: (nutrition) => `nutrition ${nutrition} is below ${HUNGER_LINE}`,
  playing: () => 'there is a toy',
  bored: () => 'no food, hunger or toy',
};

/** What the rows are asked about, once nutrition has dropped by `appetite`. */
export function situationOf(body: Body<string>, space: Space, appetite = APPETITE): Situation {
  const nutrition = Math.max(0, body.nutrition - appetite);
  return { from: body.state, nutrition, food: space.seeFood(), toy: space.seeToy() };
}

/** Gives the nutrition afterwards. Only eating changes anything. */
export function perform(action: Action | undefined, nutrition: number, space: Space): number {
  return action === 'eat' ? Math.min(FULL, nutrition + space.eat()) : nutrition;
}

/** The first half of a tick. It only looks at the space. */
export function update(body: Body, space: Space, appetite = APPETITE): Body {
  const situation = situationOf(body, space, appetite);
  return { nutrition: situation.nutrition, state: TABLE[firstApplying(TABLE, situation)].state };
}

/** The second half of a tick. The state stays as it is. */
export function act({ state, nutrition }: Body, space: Space): Body {
  return { state, nutrition: perform(TABLE.find((row) => row.state === state)?.action, nutrition, space) };
}

export function tick(
  pet: Pet,
  { mouthful, appetite }: { mouthful?: number; appetite?: number } = {},
): { pet: Pet; why: string } {
  const contents = { food: pet.food, toy: pet.toy };
  const space = spaceOf(contents, mouthful);
  const updated = update(pet, space, appetite);
  const acted = act(updated, space);
  return { pet: { name: pet.name, ...acted, ...contents }, why: REASONS[updated.state](updated.nutrition) };
}
