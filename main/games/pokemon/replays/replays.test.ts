import { expect, it } from 'vitest';
import { asPage, SHORT_LOG } from '../../../../engine/pokemon/showdown/testing.ts';
import { BUDGETS } from '../../../../engine/pokemon/teams/review/judge.ts';
import { startTestApp } from '../../../testing.ts';

Object.assign(BUDGETS, { first: 2000, second: 2000, hidden: 2400 });

const SLOW = 60_000;
const ticket = 'ticket';

async function paste(app, ...texts) {
  await app.call('files.receive', { files: texts.map((content, index) => ({ name: `${index}.txt`, content })) });
  return app.call('files.takeArrivals', null);
}
const listed = async (app) => (await app.call('history.list', { page: 0 })).listings;

it(
  'keeps a battle once in whatever form and length it comes, outside the standings',
  async () => {
    const app = startTestApp();
    await paste(app, SHORT_LOG.slice(0, SHORT_LOG.indexOf('|cant')));
    expect(await listed(app)).toMatchObject([{ outcome: { text: 'The replay stops at turn 3' } }]);
    const [{ id }] = await paste(app, asPage(SHORT_LOG));
    expect(await paste(app, JSON.stringify({ log: SHORT_LOG }))).toEqual([{ kind: 'match', id }]);
    app.restart();
    expect(await listed(app)).toMatchObject([
      { id, origin: 'imported', seats: [{ name: 'Alder' }, { name: 'élan' }], outcome: { placings: [2, 1] } },
    ]);
    expect(await app.call('history.statistics', { player: 'Alder', withCoach: true, ticket })).toEqual([]);
    expect(app.alerts()).toEqual([]);
  },
  SLOW,
);

it(
  'takes many at once, and names each that it cannot read',
  async () => {
    const app = startTestApp();
    const rematch = SHORT_LOG.replace('Ice Beam', 'Blizzard');
    const arrivals = await paste(app, SHORT_LOG, rematch, asPage(rematch), SHORT_LOG.replace('|gen|1', '|gen|3'));
    expect(arrivals).toEqual([{ kind: 'command', command: 'pokemon.take-replays' }]);
    expect(await app.call('replays.takeIn', { ticket })).toEqual({
      added: 2,
      repeated: 1,
      refused: [{ file: '3.txt', message: expect.stringContaining('generation 3') }],
    });
  },
  SLOW,
);

it(
  'reviews again after a correction, keeps it, and counts the review',
  async () => {
    const app = startTestApp();
    const [{ id }] = await paste(app, SHORT_LOG);
    await app.call('history.review', { id, ticket });
    const known = { source: 'typed', members: [{ species: 'Lapras', moves: ['Surf'] }] };
    const corrected = await app.call('replays.setTeam', { id, side: 0, known });
    expect(await paste(app, SHORT_LOG)).toEqual([{ kind: 'match', ...corrected }]);
    expect(await app.call('replays.players', { ticket })).toMatchObject([{ replays: 1, plays: [] }, {}]);
    await app.call('replays.reviewAll', { ticket, name: 'alder' });
    const { decisions } = await app.call('history.review', { ...corrected, ticket });
    expect(decisions[0].choices.map(({ label }) => label)).toContain('Switch to Lapras');
    expect(await app.call('replays.players', { ticket })).toMatchObject([
      { name: 'Alder', plays: [{ score: 0, turns: 4 }] },
      { name: 'élan', plays: [{ score: 1 }] },
    ]);
  },
  SLOW,
);

it(
  'plays on against Expert from any of its positions',
  async () => {
    const app = startTestApp();
    const [{ id }] = await paste(app, SHORT_LOG);
    const { frames } = await app.call('history.replay', { id });
    const options = { sides: [{}, { player: 'expert' }], from: frames[4].position.view.situation };
    const started = await app.call('match.start', { game: 'teams', options, practice: true });
    const { position } = await app.call('match.act', { ...started, revision: 0, action: { type: 'switch', to: 1 } });
    expect(position).toMatchObject({ status: 'Turn 5, 2 against 2', waitingFor: 'person' });
  },
  SLOW,
);
