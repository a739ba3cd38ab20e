import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askTrick, feed, setToy } from './care.ts';
import { describeOutlook } from './describe.ts';
import { describeDiary } from './diary-words.ts';
import { FULL_FEEDER } from './feeder.ts';
import { stageOf, tricksOf } from './growth.ts';
import { lifeSchema, newLife, passTime, setPace, step, type Life } from './life.ts';
import { TICK_MS } from './pace.ts';
import { progressOf } from './progress.ts';
import { run } from './run.ts';

const HOUR = 3_600_000;
const DAY = 86_400_000;
const companion = () => setToy(setPace(newLife('Pip'), 'companion'), true);
const leave = (life: Life, ms: number) => passTime(life, ms, true);

function afterDailyVisits(days: number) {
  let life = companion();
  for (let day = 0; day < days; day++) life = leave(feed(life), DAY);
  return life;
}

test('the feeder serves four meals of one tick, seven hours apart', () => {
  const stretches = run(feed(companion()).pet, 500, FULL_FEEDER);
  const ticksOf = (state: string) => stretches.flatMap(({ pet }, index) => (pet.state === state ? [index + 1] : []));
  expect(ticksOf('eating')).toEqual([21, 42, 63, 84]);
  expect(ticksOf('hungry')[0]).toBe(110);
  expect(describeOutlook(feed(companion()))).toBe('Hungry in about 1 day 12 hours');
});

test('any number of ticks takes no more work than 120 do', () => {
  expect(run(feed(companion()).pet, Number.MAX_SAFE_INTEGER, FULL_FEEDER)).toHaveLength(119);
});

test('tending costs no nutrition and no time', () => {
  const before = leave(companion(), HOUR + 5);
  let life = before;
  for (let press = 0; press < 26; press++) life = setToy(life, !life.pet.toy);
  expect(life).toMatchObject({ pet: before.pet, age: 3, waited: 5, growth: before.growth });
  expect(setToy(life, false).lastChange).toEqual({ from: 'playing', to: 'bored', why: 'no food, hunger or toy' });
  expect(feed(leave(life, 9 * DAY)).pet).toMatchObject({ state: 'eating', nutrition: 100 });
});

test.each([
  [1, 'baby', ['bow']],
  [2, 'baby', ['bow', 'twirl']],
  [3, 'youngster', ['bow', 'twirl']],
  [13, 'youngster', ['bow', 'twirl', 'balance', 'headstand']],
  [14, 'grown-up', ['bow', 'twirl', 'balance', 'headstand']],
  [18, 'grown-up', ['bow', 'twirl', 'balance', 'headstand', 'juggle']],
])('after %i days of visits it is a %s that knows %j', (days, stage, tricks) => {
  const { growth } = afterDailyVisits(days);
  expect([stageOf(growth), tricksOf(growth)]).toEqual([stage, tricks]);
});

test('the next age and trick are told in time still needed', () => {
  const { stages, tricks, share } = progressOf(afterDailyVisits(1).growth);
  expect(stages.map(({ needs }) => needs)).toEqual([null, '2 days', '13 days']);
  expect([tricks[1].needs, share]).toEqual(['13 hours', 1 / 3]);
});

test('hunger, Classic time and steps earn nothing, and a pet without a toy grows but learns nothing', () => {
  const hungry = leave(afterDailyVisits(4), 2 * DAY);
  expect(leave(hungry, 3650 * DAY).growth).toEqual(hungry.growth);
  expect(passTime(setPace(feed(hungry), 'classic'), HOUR, false).growth).toEqual(hungry.growth);
  expect(step(feed(hungry)).growth).toEqual(hungry.growth);
  expect(leave(feed(setToy(companion(), false)), DAY).growth).toEqual({ cared: 72, played: 0 });
});

test('it shows only tricks that it knows, and none while hungry', () => {
  const life = afterDailyVisits(1);
  expect(() => askTrick(life, 'twirl')).toThrow('Pip has not learned that trick yet.');
  expect(() => askTrick(leave(life, DAY), 'bow')).toThrow('Pip is too hungry for tricks.');
  expect(askTrick(feed(life), 'bow')).toMatchObject({
    pet: { state: 'playing' },
    diary: { today: { shown: ['bow'] } },
  });
});

test('the diary tells each day, and a long wait in one entry', () => {
  const pages = describeDiary(leave(afterDailyVisits(2), 3650 * DAY).diary, 0);
  expect(pages).toEqual([
    { title: 'Day 3,653, so far', news: '', text: 'The day has only just begun.' },
    { title: 'Days 4 to 3,652', news: '', text: 'I sat by my bowl and waited for you.' },
    {
      title: 'Day 3',
      news: '',
      text: expect.stringMatching(
        /I played for 12 hours, had 1 meal by myself and was hungry for 11 hours 40 minutes\./,
      ),
    },
    {
      title: 'Day 2',
      news: 'I learned to twirl!',
      text: expect.stringMatching(/. You came and fed me\. I played for 23 hours/),
    },
    { title: 'Day 1', news: 'I learned to take a bow!', text: expect.stringContaining('3 meals') },
  ]);
});

test('what is kept stops growing', () => {
  const [early, late] = [50, 200].map((days) => JSON.stringify(afterDailyVisits(days)).length);
  expect(late / early).toBeLessThan(1.01);
});

const spans = fc.array(fc.nat(200 * TICK_MS.companion), { maxLength: 8 });

test('time in one piece leaves the same life as in many', () => {
  const property = fc.property(fc.nat(4), fc.nat(2 * DAY), spans, (days, wait, pieces) => {
    const life = feed(leave(afterDailyVisits(days), wait));
    const total = pieces.reduce((sum, ms) => sum + ms, 0);
    expect(leave(life, total)).toEqual(pieces.reduce((older, ms) => passTime(older, ms, false), life));
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('whatever a player does, the life can be saved and nothing earned is lost', () => {
  const deeds: ((life: Life) => Life)[] = [
    feed,
    step,
    (life) => setToy(life, !life.pet.toy),
    (life) => setPace(life, life.pace === 'classic' ? 'companion' : 'classic'),
    (life) => ({ ...life, paused: !life.paused }),
  ];
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom(...deeds), fc.nat(3 * DAY)), { size: 'medium' }),
    (story) => {
      story.reduce((life, [deed, ms]) => {
        const next = lifeSchema.parse(passTime(deed(life), ms, false));
        expect(next.growth.cared).toBeGreaterThanOrEqual(life.growth.cared);
        expect(next.growth.played).toBeGreaterThanOrEqual(life.growth.played);
        return next;
      }, companion());
    },
  );
  fc.assert(property, { seed: 5, numRuns: 20 });
});
