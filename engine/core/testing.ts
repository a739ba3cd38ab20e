import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { pick, seededDice, type Dice } from './dice.ts';
import type { Game, GameTypes, Rules } from './game.ts';
import { nextStep, openingStep, type Step } from './match.ts';

export function readCsv(file: URL) {
  return parse(readFileSync(file), { columns: true, cast: true }) as Record<string, never>[];
}

export function readJson(file: URL) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Dice that show the given faces in order, and complain when a face does not fit. */
export function scriptedDice(faces: number[]): Dice & { left: number[] } {
  const left = [...faces];
  const next = () => {
    if (left.length === 0) throw new Error('The scripted dice ran out');
    return left.shift()!;
  };
  return {
    left,
    fraction: next,
    roll(sides) {
      const face = next();
      if (face > sides) throw new Error(`A d${sides} cannot show ${face}`);
      return face;
    },
  };
}

/** Plays a match to its end: by `choose` if given, else automatically where possible and at random elsewhere. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  options: unknown,
  seed: number,
  choose?: (state: T['state']) => T['action'],
): Step<T>[] {
  const rules = game.rules as Rules<T>;
  const own = seededDice(~seed);
  const steps = [openingStep(rules, game.schemas.options.parse(options), seed)];
  for (let last = steps[0]; !game.outcome(last.state); steps.push(last)) {
    const { state } = last;
    last = nextStep(rules, last, choose?.(state) ?? game.autoAction(state, own) ?? pick(own, game.legalActions(state)));
  }
  return steps;
}

/** Four standard errors of a rate measured over `runs`. */
export function samplingError(rate: number, runs: number) {
  return 4 * Math.sqrt(Math.max(rate * (1 - rate), 1 / runs) / runs);
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Folding each step's events into the view before it must give the next view, in all that `shown` picks out. */
export function expectEventsToFold<T extends GameTypes>(
  game: Game<T>,
  steps: Step<T>[],
  apply: (view: T['view'], event: T['event']) => T['view'],
  shown: (view: T['view']) => unknown,
) {
  expect(steps.length).toBeGreaterThan(1);
  steps.slice(1).forEach(({ events, state }, before) => {
    const folded = events.reduce((view, event) => apply(view, event), deepFreeze(game.view(steps[before].state)));
    expect(shown(folded), `step ${before + 1}`).toEqual(shown(game.view(state)));
  });
}
