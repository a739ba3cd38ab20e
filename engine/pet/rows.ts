// What a machine is made of: ordered rows of condition, state and action. The standard one and a player's share this.

export const ACTIONS = ['eat', 'beg', 'play', 'mope', 'sleep', 'wave'] as const;
export type Action = (typeof ACTIONS)[number];

/** All that a row can ask about. */
export interface Situation {
  /** The state that the pet is in. */
  from: string;
  /** After the tick has taken its share. */
  nutrition: number;
  food: boolean;
  toy: boolean;
}

/** Every part that is given must hold, so an empty condition always does. */
export interface Condition {
  from?: string;
  food?: boolean;
  toy?: boolean;
  /** These two bound the nutrition. */
  atLeast?: number;
  below?: number;
}

export interface Row<State extends string = string> {
  when: Condition;
  state: State;
  action: Action;
}

export interface Machine {
  start: string;
  /** The first that applies wins. */
  rows: Row[];
}

export function holds(when: Condition, { from, nutrition, food, toy }: Situation): boolean {
  return (
    (when.from ?? from) === from &&
    (when.food ?? food) === food &&
    (when.toy ?? toy) === toy &&
    nutrition >= (when.atLeast ?? 0) &&
    nutrition < (when.below ?? Infinity)
  );
}

/** The index of the row that wins, or -1. */
export function firstApplying(rows: Row[], situation: Situation): number {
  return rows.findIndex(({ when }) => holds(when, situation));
}

/** In the order of the rows. */
export function statesOf({ start, rows }: Machine): string[] {
  return [...new Set([...rows.map(({ state }) => state), start])];
}

/** A start that no row names has none. */
export function actionOf({ rows }: Machine, state: string): Action | null {
  return rows.find((row) => row.state === state)?.action ?? null;
}
