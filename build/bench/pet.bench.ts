// What the Pet's screens cost while nothing is touched, and what a long absence costs.
import { feed, setToy } from '../../engine/pet/care.ts';
import { lifeSchema, newLife, passTime, setPace } from '../../engine/pet/life.ts';
import type { Pace } from '../../engine/pet/pace.ts';
import { present } from '../../main/games/pet/present.ts';
import { settledLoad } from './load.ts';
import { ms, timeSideBySide, type Figure } from './measure.ts';
import { withApp, withScratch, type RunningApp } from './running-app.ts';

const SETTLE_MS = 5000;
const WATCH_MS = 15_000;
const DAY_MS = 86_400_000;

async function idleLoad(app: RunningApp, address: string, prepare = ''): Promise<number> {
  await app.page.evaluate(`location.hash = '#/${address}'`);
  await app.page.reload();
  await app.page.locator('dh-pet-room').waitFor();
  await app.page.evaluate(prepare);
  return settledLoad(app, SETTLE_MS, WATCH_MS);
}

/** As a newcomer meets it: adopted by clicks just after start-up, and bored, with the pointer left on the window. */
async function newlyAdopted(app: RunningApp): Promise<number> {
  const { page } = app;
  await page.getByRole('button', { name: 'Pet', exact: true }).click();
  await page.getByRole('radio', { name: /speedy/ }).check();
  await page.getByRole('button', { name: 'Adopt', exact: true }).click();
  const load = await settledLoad(app, SETTLE_MS, WATCH_MS);
  const [{ id }] = (await app.call('pets.get', null)).pets;
  await app.call('pets.release', { id });
  return load;
}

async function withPet(
  app: RunningApp,
  pace: Pace,
  has: { food?: boolean; toy?: boolean },
  prepare?: string,
): Promise<number> {
  const [{ id }] = (await app.call('pets.adopt', { name: 'Pip', coat: 0, pace })).pets;
  await app.call('pets.setToy', { id, toy: Boolean(has.toy) });
  if (has.food) await app.call('pets.feed', { id });
  const load = await idleLoad(app, 'pet', prepare);
  await app.call('pets.release', { id });
  return load;
}

/** The baseline: the browser runs the same loops itself, at every frame. */
const PLAY_EVERY_FRAME = `(function play(root) {
  root.getAnimations().forEach((animation) => animation.play());
  root.querySelectorAll('*').forEach(({ shadowRoot }) => shadowRoot && play(shadowRoot));
})(document)`;

async function idleFigures(app: RunningApp): Promise<Figure[]> {
  const loads = {
    'Classic, newly adopted': await newlyAdopted(app),
    'Classic, playing': await withPet(app, 'classic', { toy: true }),
    'Classic, eating': await withPet(app, 'classic', { food: true }),
    'Companion, playing': await withPet(app, 'companion', { toy: true }),
    'Companion, bored': await withPet(app, 'companion', {}),
    workshop: await idleLoad(app, 'pet/workshop'),
  };
  const baseline = await withPet(app, 'companion', { toy: true }, PLAY_EVERY_FRAME);
  return [
    {
      name: 'The dearest screen, untouched',
      value: Math.max(...Object.values(loads)),
      unit: '% of a core',
      atMost: 12,
      detail: Object.entries(loads)
        .map(([name, load]) => `${name} ${load.toFixed(1)}%`)
        .join('; '),
    },
    {
      name: 'A playing Companion, against the same drawn at every frame',
      value: loads['Companion, playing'] / baseline,
      unit: '×',
      detail: `${loads['Companion, playing'].toFixed(1)}% against ${baseline.toFixed(1)}% of a core`,
    },
  ];
}

/** From the saved text of a pet with a week behind it and a full feeder, to what the screen is sent. */
function absenceFigure(): Figure {
  let life = setToy(setPace(newLife('Pip'), 'companion'), true);
  for (let day = 0; day < 7; day++) life = feed(passTime(life, DAY_MS, true));
  const saved = JSON.stringify(life);
  const returnAfter = (days: number) => () => {
    const older = passTime(lifeSchema.parse(JSON.parse(saved)), days * DAY_MS, true);
    return present([{ id: '', coat: 0, notify: false, life: older }]);
  };
  const [decade, day] = timeSideBySide(2000, returnAfter(3650), returnAfter(1));
  return {
    name: 'Catching up on ten years, against one day',
    value: decade / day,
    unit: '×',
    atMost: 1.1,
    detail: `${ms(decade)} against ${ms(day)}`,
  };
}

export default async function (): Promise<Figure[]> {
  return [absenceFigure(), ...(await withScratch((profile) => withApp('.', profile, idleFigures)))];
}
