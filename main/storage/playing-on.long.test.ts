import { expect, it } from 'vitest';
import { gameOf } from '../../engine/games.ts';
import { MatchFiles } from './match-files.ts';
import { SAVED_VERSIONS, startOnSaves } from './testing.ts';

it.each(SAVED_VERSIONS)('plays on with a real action in the matches of %s, and reviews them', async (version) => {
  const { app, everything } = startOnSaves(version);
  for (const { id, game, isOver, frames, last: revision } of (await everything()).matches) {
    if (!isOver) {
      const { state } = new MatchFiles(app.services.data).readEnds(id).last;
      const { position } = await (gameOf(game).waitingFor(state) === 'person'
        ? app.call('match.act', { id, revision, action: gameOf(game).legalActions(state)[0] })
        : app.call('match.advance', { id, revision, all: false }));
      app.restart();
      expect((await app.call('match.open', { id })).position).toEqual({ ...position, revision: revision + 1 });
      if (position.outcome || position.seats.length > 2) continue;
      await app.call('match.giveUp', { id, revision: revision + 1 });
    }
    // The long reviews have tests of their own.
    if (revision > 12 || frames[0].position.seats.length > 2) continue;
    expect((await app.call('history.review', { id, ticket: id })).points.length).toBeGreaterThan(0);
  }
  expect((await app.call('roster.get', null)).entries.filter(({ battle }) => battle)).toEqual([]);
  expect(app.alerts()).toEqual([]);
});
