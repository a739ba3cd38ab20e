import { expect, it } from 'vitest';
import { SHORT_LOG } from '../../../engine/pokemon/showdown/testing.ts';
import { BUDGETS } from '../../../engine/pokemon/teams/review/judge.ts';
import { startTestApp } from '../../testing.ts';

Object.assign(BUDGETS, { first: 3000, second: 6000, hidden: 6000 });

const SLOW = 60_000;
const ticket = 'ticket';
const set = (species, ...moves) => ({ species, moves });

async function paste(app, content) {
  await app.call('files.receive', { files: [{ name: 'Pasted text', content }] });
  return (await app.call('files.takeArrivals', null))[0];
}

it(
  'opens a turn of a battle, unless it hides a team, and keeps the position through its text',
  async () => {
    const app = startTestApp();
    const sides = [{ team: [set('Tauros', 'Stomp')] }, { player: 'easy', team: [set('Golem', 'Harden')] }];
    const start = (hidden) => app.call('match.start', { game: 'teams', options: { sides, hidden } });
    expect(await app.send('lab.situationAt', { ...(await start(true)), revision: 0 })).toMatchObject({ ok: false });
    const situation = await app.call('lab.situationAt', { ...(await start(false)), revision: 0 });
    expect((await app.call('match.unfinished', null)).map(({ coached }) => coached).sort()).toEqual([false, true]);

    const text = await app.call('game.query', { game: 'teams', name: 'positionText', input: situation });
    for (const copy of [text, text]) expect(await paste(app, copy)).toMatchObject({ command: 'pokemon.show-position' });
    app.restart();
    const [saved, ...others] = await app.call('lab.positions', null);
    expect([saved.name, saved.situation, others]).toEqual(['Tauros against Golem, turn 1', situation, []]);
    expect(await app.call('lab.delete', { id: saved.id })).toEqual([]);
    expect(await app.call('lab.undelete', { id: saved.id })).toEqual([saved]);
  },
  SLOW,
);

it(
  "lists a name's opponents from its replays",
  async () => {
    const app = startTestApp();
    await paste(app, SHORT_LOG);
    expect(await app.call('lab.opponents', { name: 'alder' })).toMatchObject([{ name: 'élan: Starmie, Rhydon' }]);
  },
  SLOW,
);

it(
  "sets a reviewed replay's blunder as a puzzle, on the board as its side saw it",
  async () => {
    const app = startTestApp();
    const log = `|player|p1|Birch\n|player|p2|Alder\n|teamsize|p1|1\n|teamsize|p2|1\n|start
    |switch|p1a: Rhydon|Rhydon|100/413\n|switch|p2a: Starmie|Starmie|60/323\n|turn|1
    |move|p2a: Starmie|Thunder Wave|p1a: Rhydon\n|-immune|p1a: Rhydon
    |move|p1a: Rhydon|Earthquake|p2a: Starmie\n|-damage|p2a: Starmie|0 fnt\n|faint|p2a: Starmie\n|win|Birch\n`;
    const known = { source: 'saved', members: [set('Starmie', 'Thunder Wave', 'Surf')] };
    const { id } = await app.call('replays.setTeam', { id: (await paste(app, log)).id, side: 1, known });
    const due = (player) => app.call('history.puzzles', { player, withCoach: true, utcOffset: 0, ticket });
    expect((await due('Alder')).due).toBe(0);
    await app.call('history.review', { id, ticket });
    expect([(await due('Birch')).due, (await due('Player 1')).due]).toEqual([0, 1]);
    const [{ position }] = (await due('Alder')).puzzles;
    expect(position.view).toMatchObject({
      chooser: 1,
      trainers: [{ team: [{ moves: [] }] }, { offers: { length: 2 } }],
    });
    const answer = { id, revision: 0, side: 1, action: { type: 'move', slot: 1 }, utcOffset: 0 };
    expect(await app.call('history.answerPuzzle', answer)).toMatchObject({ isRight: true, chosen: 'Surf' });
    expect((await due('Alder')).due).toBe(0);
  },
  SLOW,
);
