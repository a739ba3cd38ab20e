// Holds keys and double-clicks through every game, and finds exactly one action for each gesture.
import type { Locator } from '@playwright/test';
import type { GameId } from '../engine/games.ts';
import { expect, test, type Hall } from './support/app.ts';
import { doubleClick, hold } from './support/gestures.ts';
import { showPig } from './support/pig.ts';

const GESTURES = 6;
const people = ['Ada', 'Bo'].map((name) => ({ name, player: 'person' }));
const starters = async (hall: Hall) => (await hall.call('roster.createStarters', null)).party;

interface Scene {
  game: GameId;
  options(hall: Hall): object | Promise<object>;
  /** The control that makes the next move, and the key that does the same. */
  control(hall: Hall): Locator;
  key: string;
  /** A control that only leads to the next person's choice. */
  between?(hall: Hall): Locator;
}

const SCENES: Record<string, Scene> = {
  Duel: {
    game: 'duel',
    options: () => ({ fighters: people.map(({ name }) => ({ name, hp: 200, hit: 12, die: 6 })) }),
    control: (hall) => hall.button('Enter to Fight!'),
    key: 'Enter',
  },
  Pig: {
    game: 'pig',
    options: () => ({ players: people, dice: 1, goal: 200 }),
    control: (hall) => hall.button('Roll'),
    key: 'r',
  },
  Party: {
    game: 'party',
    options: async (hall) => ({
      members: await starters(hall),
      enemies: [{ kind: 'goblin', count: 7 }],
      mode: 'command',
    }),
    control: (hall) => hall.button(/^Strike Goblin/).first(),
    key: 'Enter',
  },
  'classic Pokémon': {
    game: 'pokemon',
    options: () => ({ players: ['Onix', 'Onix'].map((species) => ({ species, player: 'person' })) }),
    control: (hall) => hall.button(/^Tackle/),
    key: '4',
  },
  'a team battle': {
    game: 'teams',
    options: () => ({ sides: people.map((seat) => ({ ...seat, team: [{ species: 'Chansey', moves: ['Growl'] }] })) }),
    control: (hall) => hall.button(/^Growl/),
    key: '1',
    between: (hall) => hall.button('Ready to choose'),
  },
};

/** How many moves people have made, once the screen shows all of them and waits for the next. */
async function movesMade(hall: Hall, id: string, atLeast: number) {
  let moves = 0;
  await expect(async () => {
    const { frames, log } = await hall.call('history.replay', { id });
    moves = frames.slice(0, -1).filter(({ position }) => position.waitingFor === 'person').length;
    expect(moves).toBeGreaterThanOrEqual(atLeast);
    expect(frames.at(-1)!.position.waitingFor).toBe('person');
    expect(await hall.page.getByRole('log').locator('p:not(.empty)').count()).toBe(log.length);
    await expect(hall.page.locator('dh-match .board')).toHaveAttribute('aria-busy', 'false', { timeout: 50 });
  }).toPass({ intervals: [50], timeout: 60_000 });
  return moves;
}

for (const animation of ['off', 'normal'] as const) {
  for (const [name, scene] of Object.entries(SCENES)) {
    test(`each gesture is one action in ${name}, with animation ${animation}`, async ({ hall }) => {
      await hall.prefer({ animation });
      const { id } = await hall.call('match.start', { game: scene.game, options: await scene.options(hall) });
      await hall.goTo('match', id);
      const control = scene.control(hall);

      for (let made = 0; made < GESTURES; made++) {
        const between = scene.between?.(hall);
        await expect(between ? control.or(between) : control).toBeEnabled();
        expect(await movesMade(hall, id, made)).toBe(made);
        const shown = () => movesMade(hall, id, made + 1);
        if (await between?.isVisible()) {
          const ready = () => expect(control).toBeEnabled();
          await (made % 4 === 1 ? doubleClick(between!, ready) : hold(hall.page, 'Enter', ready));
        }
        if (made % 3 === 0) await doubleClick(control, shown);
        else if (made % 3 === 1) await hold(hall.page, scene.key, shown);
        else await control.focus().then(() => hold(hall.page, 'Enter', shown));
      }
      await hall.page.reload();
      expect(await movesMade(hall, id, GESTURES)).toBe(GESTURES);
    });
  }
}

test('holding Enter from the home screen goes one screen on, and the back keys return', async ({ hall }) => {
  await hall.button('Duel').focus();
  await hold(hall.page, 'Enter', () => expect(hall.button('Fight!')).toBeFocused());
  await hall.page.keyboard.press('Alt+ArrowLeft');
  await expect(hall.button('Pig')).toBeVisible();
  expect(await hall.call('match.unfinished', null)).toEqual([]);

  await hall.button('History').click();
  await expect(hall.page.getByText('No matches yet')).toBeVisible();
  const devtools = await hall.page.context().newCDPSession(hall.page);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await devtools.send('Input.dispatchMouseEvent', { type, button: 'back', x: 300, y: 300, clickCount: 1 });
  await expect(hall.button('Pig')).toBeVisible();
});

test('H pressed while a roll is still shown banks it, on a Russian layout too', async ({ hall }) => {
  await hall.prefer({ animation: 'slow' });
  await showPig(hall, ['Ada', 'Bo']);
  const devtools = await hall.page.context().newCDPSession(hall.page);
  const press = async (key: string, code: string) => {
    for (const type of ['keyDown', 'keyUp'] as const)
      await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  };
  await press('к', 'KeyR');
  await press('р', 'KeyH');
  await expect(hall.log.filter({ hasText: /^Ada rolls/ })).toHaveCount(2);
  await expect(hall.log.filter({ hasText: /^Ada holds/ })).toHaveCount(1);
});
