import { countingDice, resumeDice, seededDice, type SeededDice, type Dice, type Tally } from './dice.ts';
import type { Game, GameTypes, Outcome, Rules, Side, Turn } from './game.ts';
import { fail, ok, type Result } from './result.ts';

/** One point of a match: what was done, what came of it, and all that is needed to go on. */
export interface Step<T extends GameTypes = GameTypes> extends Turn<T> {
  revision: number;
  /** Null for the opening and for giving up. */
  action: T['action'] | null;
  /** The generator's state after this step. It never reaches a screen. */
  dice: number[];
  rolls: Tally;
  gaveUp?: Side;
}

function roll<T extends GameTypes>(
  dice: SeededDice,
  play: (dice: Dice) => Turn<T>,
): Omit<Step<T>, 'revision' | 'action'> {
  const rolls: Tally = {};
  const { state, events } = play(countingDice(dice, rolls));
  return { events, state, dice: dice.state(), rolls };
}

export function openingStep<T extends GameTypes>(rules: Rules<T>, options: T['options'], seed: number): Step<T> {
  return { revision: 0, action: null, ...roll(seededDice(seed), (dice) => rules.setup(options, dice)) };
}

/** The opening of a practice match: an old position with fresh dice. */
export function practiceStep<T extends GameTypes>(rules: Rules<T>, state: T['state'], seed: number): Step<T> {
  const reseeded = (dice: Dice): Turn<T> => ({ state: rules.reseed?.(state, dice) ?? state, events: [] });
  return { revision: 0, action: null, ...roll(seededDice(seed), reseeded) };
}

/** Plays an action that `checkAction` has passed. */
export function nextStep<T extends GameTypes>(rules: Rules<T>, last: Step<T>, action: T['action']): Step<T> {
  const turn = roll(resumeDice(last.dice), (dice) => rules.act(last.state, action, dice));
  return { revision: last.revision + 1, action, ...turn };
}

/** Against the computer it is the person who gives up; otherwise the first side, unless `side` says so. */
export function giveUpStep<T extends GameTypes>(game: Game<T>, last: Step<T>, side: Side = 0): Step<T> {
  const people = game.summary(last.state).seats.map(({ player }) => player === 'person');
  const gaveUp = people[0] === people[1] ? side : people[0] ? 0 : 1;
  return {
    revision: last.revision + 1,
    action: null,
    events: [],
    state: last.state,
    dice: last.dice,
    rolls: {},
    gaveUp,
  };
}

export function outcomeAt<T extends GameTypes>(game: Game<T>, step: Step<T>): Outcome | null {
  if (step.gaveUp === undefined) return game.outcome(step.state);
  return { winner: step.gaveUp === 0 ? 1 : 0, text: `${game.summary(step.state).seats[step.gaveUp].name} gave up` };
}

export function sameAction(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([key, value]) => sameAction(value, (b as Record<string, unknown>)[key]))
  );
}

/** Whether a match still stands where a screen saw it. */
export function checkRevision<T extends GameTypes>(game: Game<T>, last: Step<T>, revision: number): Result<null> {
  if (revision !== last.revision) return fail('stale', 'The match has moved on since that was chosen.');
  return outcomeAt(game, last) ? fail('over', 'The match is over.') : ok(null);
}

export function checkAction<T extends GameTypes>(game: Game<T>, last: Step<T>, action: unknown): Result<T['action']> {
  const legal = game.legalActions(last.state).find((candidate) => sameAction(candidate, action));
  return legal === undefined ? fail('illegal', 'That cannot be done now.') : ok(legal);
}
