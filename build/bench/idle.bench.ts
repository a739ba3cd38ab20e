// What the screens cost while nothing is touched, with animation on. The pet's have a suite of their own.
import { EXPEDITION } from '../../engine/expedition/id.ts';
import { settledLoad } from './load.ts';
import type { Figure } from './measure.ts';
import { LIVE, LONG_SCENES, SCENES, show } from './scenes.ts';
import { until, withApp, withScratch, type RunningApp } from './running-app.ts';

const SETTLE_MS = 4000;
const WATCH_MS = 6000;
const LOBBIES = 'party party/expedition duel duel/tactics pig pokemon/classic pokemon/league pokemon/teams'.split(' ');

async function loadsOf(app: RunningApp): Promise<[string, number][]> {
  const loads: [string, number][] = [];
  const watch = async (screen: string): Promise<unknown> =>
    loads.push([screen, await settledLoad(app, SETTLE_MS, WATCH_MS)]);
  await app.call('roster.createStarters', null);
  await app.call('players.setTable', { names: ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'] });
  await watch('home');
  for (const lobby of LOBBIES) {
    await app.page.evaluate(`location.hash = '#/${lobby}'`);
    await watch(`#/${lobby}`);
  }
  for (const scene of [...SCENES, ...LONG_SCENES]) {
    await show(app, scene);
    // An expedition opens on a boon and its map, and its figures are in the fights.
    for (const next of scene.game === EXPEDITION ? ['map', 'fight'] : []) {
      await until(app.page, `${LIVE}.stage.controls.canAct`);
      await app.page.evaluate(scene.act(0));
      await until(app.page, `${LIVE}.stage.view.scene.type === '${next}'`);
    }
    await watch(`${scene.game} match`);
    const at = await app.page.evaluate<{ id: string; revision: number }>(`${LIVE}.stage.controls.at`);
    await app.call('match.giveUp', { ...at, seat: scene.game === 'teams' ? 1 : 0 });
    await app.page.reload();
    await watch(`${scene.game} result`);
  }
  return loads.sort(([, a], [, b]) => b - a);
}

export default async function (): Promise<Figure[]> {
  const loads = await withScratch((profile) => withApp('.', profile, loadsOf));
  return [
    {
      name: 'The dearest screen, untouched',
      value: loads[0][1],
      unit: '% of a core',
      atMost: 12,
      detail: loads.map(([screen, load]) => `${screen} ${load.toFixed(1)}%`).join('; '),
    },
  ];
}
