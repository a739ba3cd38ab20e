// Turns saved steps into what a screen may see. The dice's state stops here.
import type { Game } from '../../engine/core/game.ts';
import { outcomeAt, type Step } from '../../engine/core/match.ts';
import { gameOf } from '../../engine/games.ts';
import type { Beat, MatchListing, MatchUpdate, OpenMatch, Position } from '../../preload/calls/matches.ts';
import type { MatchEnds } from '../storage/match-files.ts';
import type { MatchRecord } from '../storage/match-record.ts';

export function positionAt(game: Game, step: Step): Position {
  const { revision, state } = step;
  return {
    ...game.summary(state),
    revision,
    view: game.view(state),
    waitingFor: game.waitingFor(state),
    outcome: outcomeAt(game, step),
  };
}

export function beatsOf(game: Game, step: Step): Beat[] {
  if (step.gaveUp !== undefined)
    return [{ event: null, lines: [{ text: `${outcomeAt(game, step)?.text}.`, tone: 'big' }] }];
  return step.events.map((event) => ({ event, lines: game.describe(event) }));
}

export function presentMatch(id: string, { header, steps }: MatchRecord): OpenMatch {
  const game = gameOf(header.game);
  const last = steps[steps.length - 1];
  return {
    id,
    game: header.game,
    origin: header.origin,
    options: header.options,
    position: positionAt(game, last),
    log: steps.flatMap((step) => beatsOf(game, step)).flatMap(({ lines }) => lines),
    latest: last.events,
  };
}

export function framesOf({ header, steps }: MatchRecord): MatchUpdate[] {
  const game = gameOf(header.game);
  return steps.map((step) => ({ position: positionAt(game, step), beats: beatsOf(game, step) }));
}

export function listingOf(id: string, { header, last }: MatchEnds): MatchListing {
  const game = gameOf(header.game);
  return {
    ...game.summary(last.state),
    id,
    game: header.game,
    origin: header.origin,
    playedAt: last.at,
    outcome: outcomeAt(game, last),
    coached: last.coached,
  };
}
