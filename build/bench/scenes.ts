// A match of each kind, and how to play on in it.
import { EXPEDITION } from '../../engine/expedition/id.ts';
import type { GameId } from '../../engine/games.ts';
import { until, type RunningApp } from './running-app.ts';

export interface Scene {
  game: GameId;
  options(app: RunningApp): object | Promise<object>;
  /** Source text that makes the next choice. */
  act(action: number): string;
  /** A button that must be enabled first. */
  ready?: RegExp;
}

export const LIVE = `document.querySelector('dh-app').shadowRoot.querySelector('dh-match')?.live`;

const press = (key: string | number): string =>
  `document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '${key}', bubbles: true }))`;

/** A placing takes three presses, so the board's last step is called directly. */
const FIRST_EXPEDITION_CHOICE = `(({ controls, view: { scene } }) => controls.act(
  scene.type === 'map' ? { type: 'travel', lane: scene.lanes[0] }
  : scene.type === 'fight' ? (scene.plays[0] ?? { type: 'end' })
  : scene.offers.flatMap(({ affordable, ways }, offer) =>
      affordable ? { type: 'choose', offer, ...(ways.length > 0 && { way: 0 }) } : [])[0]
))(${LIVE}.stage)`;

export const SCENES: Scene[] = [
  {
    game: 'pig',
    options: () => ({ players: ['Ada', 'Bo'].map((name) => ({ name, player: 'person' })), dice: 1, goal: 200 }),
    act: () => press('r'),
    ready: /^Roll/,
  },
  {
    game: 'duel',
    options: () => ({ fighters: ['Ada', 'Bo'].map((name) => ({ name, hp: 12, hit: 12, die: 6 })) }),
    act: () => press('Enter'),
  },
  {
    game: 'pokemon',
    options: () => ({ players: ['Golem', 'Pinsir'].map((species) => ({ species, player: 'person' })) }),
    act: (action) => press((action % 4) + 1),
  },
  {
    game: 'party',
    async options({ call }) {
      const { party } = await call('roster.get', null);
      await call('roster.rest', { ids: party });
      return { members: party, enemies: [{ kind: 'goblin', count: 8 }] };
    },
    act: () => press('Enter'),
  },
];

/** Timed, but too long to play 200 times. In the team battle the person chooses last, so each press plays a turn. */
export const LONG_SCENES: Scene[] = [
  {
    game: 'teams',
    options: () => ({
      sides: ['easy', 'person'].map((player) => ({
        player,
        team: [{ species: 'Chansey', moves: ['Growl', 'Tail Whip'] }],
      })),
    }),
    act: (action) => press((action % 2) + 1),
  },
  {
    game: 'tactics',
    options: () => ({
      fighters: ['Ada', 'Bo'].map((name) => ({ name, hp: 60, hit: 12, die: 2 })),
      opponent: 'easy',
      bestOf: 1,
    }),
    act: () => `(({ controls, view: { last } }) => controls.act(
      { type: 'pick', side: 0, stance: last?.[0] === 'strike' ? 'guard' : 'strike' }
    ))(${LIVE}.stage)`,
  },
  {
    game: EXPEDITION,
    options: async ({ call }) => ({
      members: (await call('roster.get', null)).party,
      abilities: [],
      tier: 1,
      seed: null,
    }),
    act: () => FIRST_EXPEDITION_CHOICE,
  },
];

export async function show(app: RunningApp, { game, options }: Scene): Promise<void> {
  const { id } = await app.call('match.start', { game, options: await options(app) });
  await app.page.evaluate(`location.hash = '#/match/${id}'`);
  await until(app.page, `${LIVE}?.match.id === '${id}'`);
}
