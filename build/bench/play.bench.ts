// How the app responds, and what memory it keeps, during play with animation off.
import { setTimeout } from 'node:timers/promises';
import type { MatchAt } from '../../preload/calls/matches.ts';
import { ms, quantile, type Figure } from './measure.ts';
import { timeToPaint, until, withApp, withScratch, type RunningApp } from './running-app.ts';
import { LIVE, LONG_SCENES, SCENES, show, type Scene } from './scenes.ts';

const FRAME_MS = 1000 / 60;
const ACTIONS_EACH = 60;
/** Lets the last paint and the garbage collectors finish before memory is read. */
const REST_MS = 20_000;

/** Waits for the next choice or the end, and gives whether it is a choice. */
async function isToChoose({ page }: RunningApp, { ready }: Scene): Promise<boolean> {
  await until(page, `${LIVE}.stage.outcome || ${LIVE}.stage.controls.canAct`);
  if (await page.evaluate(`${LIVE}.stage.outcome`)) return false;
  if (ready) await page.getByRole('button', { name: ready, disabled: false }).first().waitFor();
  return true;
}

async function timeActions(app: RunningApp): Promise<number[]> {
  const times: number[] = [];
  for (const scene of [...SCENES, ...LONG_SCENES]) {
    await show(app, scene);
    for (let action = 0; action < ACTIONS_EACH; action++) {
      while (!(await isToChoose(app, scene))) await show(app, scene);
      times.push(
        await timeToPaint(app.page, {
          before: `const { playback } = ${LIVE}, { revision } = playback.position`,
          act: scene.act(action),
          isShown: 'playback.position.revision > revision',
        }),
      );
    }
    if (await isToChoose(app, scene))
      await app.call('match.giveUp', await app.page.evaluate<MatchAt>(`${LIVE}.stage.controls.at`));
  }
  return times;
}

/** Keeps a worker busy with Pig solves until `work` is done. Each goal is new, so none is answered from memory. */
async function whileSolving<T>({ call }: RunningApp, work: () => Promise<T>): Promise<T> {
  let isDone = false;
  const solving = (async () => {
    for (let round = 0; !isDone; round++) {
      const input = { dice: 6, goal: 200 - (round % 20), score: 0, opponents: [0], turnTotal: 12 };
      await call('game.job', { game: 'pig', name: 'advice', input, ticket: 'bench', urgency: 'background' });
    }
  })();
  const result = await work().finally(() => (isDone = true));
  await solving;
  return result;
}

async function memoryAfter(app: RunningApp, matches: number): Promise<number> {
  for (let match = 0; match < matches; match++) {
    const scene = SCENES[match % SCENES.length];
    const options =
      scene.game === 'pig'
        ? { players: ['easy', 'normal'].map((player) => ({ name: '', player })), dice: 1, goal: 50 }
        : scene.game === 'pokemon'
          ? { players: ['Golem', 'Pinsir'].map((species) => ({ species, player: 'easy' })) }
          : await scene.options(app);
    await show(app, { ...scene, options: () => options });
    await app.page.keyboard.press('s');
    await until(app.page, `${LIVE}.stage.outcome`);
  }
  await app.page.evaluate(`location.hash = '#/'`);
  await setTimeout(REST_MS);
  return app.megabytes();
}

function inFreshApp<T>(work: (app: RunningApp) => Promise<T>): Promise<T> {
  return withScratch((profile) =>
    withApp('.', profile, async (app) => {
      await app.call('settings.set', { animation: 'off' });
      await app.call('roster.createStarters', null);
      await app.page.reload();
      return work(app);
    }),
  );
}

function promptness(name: string, times: number[]): Figure {
  const value = (100 * times.filter((time) => time <= 3 * FRAME_MS).length) / times.length;
  return {
    name,
    value,
    unit: '%',
    atLeast: 95,
    detail: `of ${times.length}; median ${ms(quantile(times, 0.5))}, 95th percentile ${ms(quantile(times, 0.95))}`,
  };
}

export default async function (): Promise<Figure[]> {
  const [idle, busy] = await inFreshApp(async (app) => [
    await timeActions(app),
    await whileSolving(app, () => timeActions(app)),
  ]);
  const [early, late] = await inFreshApp(async (app) => [await memoryAfter(app, 20), await memoryAfter(app, 180)]);
  return [
    promptness('Actions painted within three frames', idle),
    promptness('The same while a solver runs', busy),
    {
      name: 'Memory after 200 matches, against 20',
      value: late / early,
      unit: '×',
      atMost: 1.1,
      detail: `${late.toFixed(0)} MB against ${early.toFixed(0)} MB`,
    },
  ];
}
