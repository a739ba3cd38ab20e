import { countingDice, resumeDice, seededDice, type SeededDice, type Dice, type Tally } from './dice.ts';
import type { Game, GameTypes, Rules, Turn, Played } from './game.ts';
import { fail, ok, Refusal, type Result } from './result.ts';
import type { Outcome } from './seats.ts';

/** One point of a match: what was done, what came of it, and all that is needed to go on. */
export interface Step<T extends GameTypes = GameTypes> extends Played<T> {
  revision: number;
  /** The generator's state after this step. It never reaches a screen. */
  dice: number[];
  rolls: Tally;
  /** The seat that gave up while the rest played on. */
  left?: number;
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

/** Where there is one person it is they who give up; otherwise `wanted`. */
export function giveUpStep<T extends GameTypes>(game: Game<T>, last: Step<T>, wanted = 0): Step<T> {
  const { seats } = game.summary(last.state);
  const people = seats.flatMap(({ player, hasLeft }, seat) => (player === 'person' && !hasLeft ? [seat] : []));
  const seat = people.length === 1 ? people[0] : wanted;
  if (seat >= seats.length || seats[seat].hasLeft) throw new Refusal('illegal', 'The match has no such seat.');
  const step = { revision: last.revision + 1, action: null, dice: last.dice, rolls: {} };
  const playedOn = game.leave?.(last.state, seat);
  return playedOn ? { ...step, ...playedOn, left: seat } : { ...step, events: [], state: last.state, gaveUp: seat };
}

export function outcomeAt<T extends GameTypes>(game: Game<T>, { state, gaveUp }: Played<T>): Outcome | null {
  if (gaveUp === undefined) return game.outcome(state);
  const { seats } = game.summary(state);
  const [winner, ...more] = seats.toSpliced(gaveUp, 1);
  const isCheered = more.length === 0 && winner?.player === 'person';
  return {
    placings: seats.map((_seat, index) => (index === gaveUp ? seats.length : 1)),
    text: `${isCheered ? `${winner.name} wins, as ` : ''}${seats[gaveUp].name} gave up`,
  };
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
  const listed = game.legalActions(last.state).find((candidate) => sameAction(candidate, action));
  if (listed !== undefined) return ok(listed);
  const { data } = game.schemas.action.safeParse(action);
  return data !== undefined && game.allows?.(last.state, data) ? ok(data) : fail('illegal', 'That cannot be done now.');
}
