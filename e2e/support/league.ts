import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bestBy } from '../../engine/core/numbers.ts';
import { ROAD } from '../../engine/league/content/road.ts';
import type { Run } from '../../engine/league/model.ts';
import type { TeamView } from '../../engine/pokemon/teams/types.ts';
import { seal } from '../../main/storage/sealed-json.ts';
import { expect, type Hall } from './app.ts';

/** The first battle of a launch waits for the simulator to load. */
export const SLOW = { timeout: 60_000 };

type Scene = Partial<Run> & { before: string; species: string[] };

/** Starts the app again with runs of Ada's, each just before one battle, or past the last. The keys are their ids. */
export async function withRuns(hall: Hall, scenes: Record<string, Scene>) {
  await hall.call('players.add', { name: 'Ada' });
  await hall.quit();
  const data = Object.entries(scenes).map(([id, { before, species, ...more }]) => {
    const stop = before === 'fame' ? ROAD.length : ROAD.findIndex((stop) => stop.id === before);
    const box = species.map((name) => ({ species: name, taught: [], moves: null }));
    const fresh = { seed: 1, mode: 'story', starter: 'Charmander', phase: 'ready', offers: [], party: [0], had: [4] };
    const run = { ...fresh, stop, box, tries: Array<number>(stop).fill(1), ...more };
    const team = run.party.map((place) => ({ species: species[place], level: 60, moves: ['Tackle'] }));
    return {
      id,
      revision: 1,
      player: 'first:ada',
      playedAt: Date.now(),
      run,
      battle: null,
      forfeited: null,
      fame: before === 'fame' ? { at: Date.now(), team } : null,
    };
  });
  mkdirSync(path.join(hall.data, 'saves'), { recursive: true });
  writeFileSync(path.join(hall.data, 'saves', 'league.json'), seal({ format: 1, data }));
  return hall.launch();
}

/** Ends the open battle through the bridge, always with the move that hurts most, and shows its result. */
export async function fightOn(hall: Hall) {
  await expect(hall.page).toHaveURL(/#\/match\//, SLOW);
  const id = hall.page.url().split('/').at(-1)!;
  await hall.goTo('history');
  let { position } = await hall.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    const [{ choices, offers }] = (position.view as TeamView).trainers;
    const action = bestBy(choices, (choice) => {
      const preview = choice.type === 'move' ? offers[choice.slot].preview : null;
      return preview
        ? (preview.damage?.most ?? 0) * preview.accuracy * (preview.drawback ? 0.5 : 1)
        : -Number(choice.type === 'switch');
    });
    ({ position } = await (position.waitingFor === 'person'
      ? hall.call('match.act', { ...at, action })
      : hall.call('match.advance', { ...at, all: true })));
  }
  await hall.goTo('match', id);
  await expect(hall.result).toBeVisible();
}
