// Turns saved steps into what a screen may see. The dice's state stops here.
import { isDeepStrictEqual } from 'node:util';
import type { Game, LogLine } from '../../engine/core/game.ts';
import { outcomeAt, type Step } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import { gameOf } from '../../engine/games.ts';
import type { Replay } from '../../preload/calls/history.ts';
import type { Beat, MatchListing, OpenMatch, Position } from '../../preload/calls/matches.ts';
import { endsOf, stateAt } from '../storage/match-files.ts';
import type { MatchRecord, MatchEnds } from '../storage/match-record.ts';

const FRAMES_ON_PAGE = 1000;

/** `isOver` is true of every step of a finished match, which hides nothing. */
export function positionAt(game: Game, step: Step, isOver: boolean): Position {
  const { revision, state } = step;
  return {
    ...game.summary(state),
    revision,
    view: game.conceal && !isOver ? game.conceal.view(state) : game.view(state),
    waitingFor: game.waitingFor(state),
    outcome: outcomeAt(game, step),
  };
}

export function beatsOf(game: Game, step: Step, isOver: boolean): Beat[] {
  if (step.gaveUp !== undefined)
    return [{ event: null, lines: [{ text: `${outcomeAt(game, step)?.text}.`, tone: 'big' }] }];
  const { seats } = game.summary(step.state);
  const beats: Beat[] = eventsShown(game, step, isOver).map((event) => ({ event, lines: game.describe(event, seats) }));
  return game.prompt && !game.outcome(step.state) ? [...beats, { event: null, lines: game.prompt(step.state) }] : beats;
}

function eventsShown({ conceal }: Game, { events, state }: Step, isOver: boolean): unknown[] {
  return conceal && !isOver ? events.map((event) => conceal.event(event, state)) : events;
}

const hasEnded = (record: MatchRecord): boolean => stateAt(endsOf(record)) === 'finished';

/** A copy of the match could be given up, and would then show what the original hides. */
export function refuseIfConcealed(record: MatchRecord): void {
  const game = gameOf(record.header.game);
  const { state } = record.steps[0];
  if (game.conceal && !hasEnded(record) && !isDeepStrictEqual(game.conceal.view(state), game.view(state)))
    throw new Refusal('concealed', 'Part of this match is hidden until it ends, so it cannot be copied before then.');
}

function optionsShown(record: MatchRecord): unknown {
  const { game, options } = record.header;
  const { conceal } = gameOf(game);
  return conceal && !hasEnded(record) ? conceal.options(options) : options;
}

export function presentMatch(id: string, record: MatchRecord): OpenMatch {
  const { header, steps } = record;
  const isOver = hasEnded(record);
  const game = gameOf(header.game);
  const last = steps[steps.length - 1];
  return {
    id,
    game: header.game,
    origin: header.origin,
    options: optionsShown(record),
    position: positionAt(game, last, isOver),
    log: steps.flatMap((step) => beatsOf(game, step, isOver)).flatMap(({ lines }) => lines),
    latest: eventsShown(game, last, isOver),
  };
}

export function replayOf(id: string, record: MatchRecord, page: number): Replay {
  const { header, steps } = record;
  const game = gameOf(header.game);
  const isOver = hasEnded(record);
  const log: LogLine[] = [];
  const logLengths = steps.map((step) => log.push(...beatsOf(game, step, isOver).flatMap(({ lines }) => lines)));
  const frames = steps
    .slice(page * FRAMES_ON_PAGE, (page + 1) * FRAMES_ON_PAGE)
    .map((step) => ({ position: positionAt(game, step, isOver), beats: beatsOf(game, step, isOver) }));
  return {
    id,
    game: header.game,
    origin: header.origin,
    options: optionsShown(record),
    last: steps.length - 1,
    isOver,
    frames,
    framesOnPage: FRAMES_ON_PAGE,
    log,
    logLengths,
  };
}

export function listingOf(id: string, { header, last }: MatchEnds): MatchListing {
  const game = gameOf(header.game);
  return {
    ...game.summary(last.state),
    id,
    game: header.game,
    origin: header.origin,
    personIds: header.personIds,
    playedAt: last.at,
    outcome: outcomeAt(game, last),
    coached: last.coached,
  };
}
