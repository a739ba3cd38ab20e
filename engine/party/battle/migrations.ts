import type { Migration } from '../../core/game.ts';

/** What version 1 looked up in its tables. These never follow a change to the shipped monsters. */
const RELEASED_MONSTERS = {
  goblin: { name: 'goblin', plural: 'goblins', portrait: 'goblin', hp: 10, die: 5, miss: 30, experience: 10 },
  skeleton: { name: 'skeleton', plural: 'skeletons', portrait: 'skeleton', hp: 15, die: 10, miss: 20, experience: 20 },
  dragon: { name: 'dragon', plural: 'dragons', portrait: 'dragon', hp: 100, die: 30, miss: 10, experience: 50 },
};

/** From version 1, whose battles had no monsters of their own and no last round, and could not be run by hand. */
export const toOwnMonsters = {
  options: (older: unknown): unknown => ({ ...(older as object), monsters: RELEASED_MONSTERS, lastRound: null }),
  state: (older: unknown): unknown => ({
    ...(older as object),
    monsters: RELEASED_MONSTERS,
    lastRound: null,
    foeTurn: null,
    byHand: null,
  }),
} satisfies Migration;

const numberedByPlace = (older: unknown): unknown => ({ ...(older as object), isNumberedByPlace: true });

/** From version 2, whose stored events name every enemy by its place in the line. */
export const toNumberedTwins = { options: numberedByPlace, state: numberedByPlace } satisfies Migration;
