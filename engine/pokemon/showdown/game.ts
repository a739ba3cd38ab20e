// Nothing that this file imports statically may import the simulator.
import type { Game, LogLine, Summary } from '../../core/game.ts';
import { Refusal } from '../../core/result.ts';
import type { Seat } from '../../core/seats.ts';
import { otherSide, wonBy } from '../../core/sides.ts';
import { plural } from '../../core/words.ts';
import { describe as describeBattle } from '../teams/describe.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { Ending, ReplayEvent, ReplayState, ReplayTypes, ReplayView } from './model.ts';

function endingInWords({ winner, how }: Ending, turn: number, seats: readonly { name: string }[]): string {
  if (how === 'unfinished') return `The replay stops at turn ${turn}`;
  if (winner === null) return `A draw after ${plural(turn, 'turn')}`;
  if (how === 'played') return `${seats[winner].name} wins in ${plural(turn, 'turn')}`;
  return `${seats[otherSide(winner)].name} ${how === 'timeout' ? 'ran out of time' : 'gave up'} at turn ${turn}`;
}

function summary({ trainers, situation, format }: ReplayState): Summary {
  const standing = trainers.map(({ team }) => team.filter(({ hp }) => hp > 0).length);
  return {
    seats: trainers.map(({ name }) => ({ name, player: 'person', person: name })),
    status: `Turn ${situation.turn}, ${standing.join(' against ')}`,
    ...(format && { settings: format }),
  };
}

function view({ trainers, situation, inPercent, guesses }: ReplayState): ReplayView {
  const { turn } = situation;
  const nobodyChooses = { chooser: null, firstHasChosen: false, own: null };
  return { turn, trainers, ...nobodyChooses, unseen: [null, null], inPercent, guesses, situation };
}

function describe(event: ReplayEvent, seats: Seat[]): LogLine[] {
  if (event.type === 'chat') return [{ text: `${event.name} says: ${event.text}`, tone: 'quiet' }];
  if (event.type === 'ending') return [{ text: `${endingInWords(event.ending, event.turn, seats)}.`, tone: 'big' }];
  return describeBattle(event, seats);
}

function refuse(): never {
  throw new Refusal('not-played', 'A Showdown replay is not played here. Open it, and press Play from here.');
}

export const showdown: Game<ReplayTypes> = {
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup: refuse, act: refuse, reseed: refuse },
  legalActions: () => [],
  waitingFor: () => 'person',
  autoAction: () => null,
  view,
  outcome: ({ ending, situation, trainers }) =>
    ending && { placings: wonBy(ending.winner), text: endingInWords(ending, situation.turn, trainers) },
  summary,
  describe,
  queries: {},
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
