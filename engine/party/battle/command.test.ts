import { expect, it } from 'vitest';
import { pick, seededDice } from '../../core/dice.ts';
import { deepFreeze, playOut, scriptedDice } from '../../core/testing.ts';
import type { Character } from '../character.ts';
import { createStarterParty } from '../create.ts';
import { party as game } from '../game.ts';
import { countOf } from '../inventory.ts';
import { ORIGINAL_MONSTERS as monsters } from '../monsters/shipped.ts';
import { hero } from '../testing.ts';
import { expandFoes, freshFoes } from './foes.ts';
import { bringHome } from './heroes.ts';
import type { BattleAction, BattleState } from './model.ts';
import { searchesAfter } from './potions.ts';
import { act, setup } from './rules.ts';

const SMALL = 'small health potion';

function play(state: BattleState, action: BattleAction, faces: number[]) {
  const dice = scriptedDice(faces);
  expect(game.legalActions(state)).toContainEqual(action);
  const turn = act(deepFreeze(state), action, dice);
  expect(dice.left).toEqual([]);
  return { ...turn, log: turn.events.flatMap(game.describe).map(({ text }) => text) };
}

/** The goblins have all missed, and the first standing character awaits an order. */
function opened(party: Character[], count = 2) {
  const { state } = setup({ members: [], party, enemies: [{ kind: 'goblin', count }], monsters, mode: 'command' });
  return play(state, { type: 'foes' }, Array(count).fill([0, 1]).flat()).state;
}

it('strikes the chosen enemy, who cannot be chosen again once down', () => {
  const { state } = play(opened([hero(), hero()]), { type: 'attack', foe: 1 }, [41, 10]);
  expect(game.view(state)).toMatchObject({ foeHp: [10, 0], turn: 1 });
  expect(game.legalActions(state)).toEqual([{ type: 'attack', foe: 0 }, { type: 'flee' }, { type: 'round' }]);
});

it("wakes an ally with the giver's potion and bonus; the ally acts from the next round", () => {
  const start = opened([hero({ class: 'cleric' }), hero({ name: 'Bo', hp: 0 })], 1);
  const { state, log } = play(start, { type: 'potion', potion: SMALL, user: 0, target: 1 }, [3]);
  expect(log).toEqual(['Ada gives Bo a small health potion: +7 HP (now 7).', 'Bo wakes up!']);
  expect(state.heroes.map(({ potions }) => potions[SMALL])).toEqual([3, 4]);
  expect(game.waitingFor(state)).toBe('computer');
  expect(play(play(state, { type: 'foes' }, [0, 1]).state, { type: 'attack', foe: 0 }, [1]).state.turn).toBe(1);
});

it("flees on the leader's chance to hit, and a failure costs the action", () => {
  const failed = play(opened([hero({ hp: 5 }), hero()]), { type: 'flee' }, [40]).state;
  expect([game.outcome(failed), failed.turn]).toEqual([null, 1]);
  const fled = play(failed, { type: 'flee' }, [41]).state;
  expect(game.outcome(fled)).toEqual({ placings: [2, 1], text: 'The party fled in round 1' });
  expect(fled.heroes[0].now.hp).toBe(5);
});

it('hands over for the rest of a round', () => {
  const { state } = play(opened([hero(), hero({ name: 'Bo' })]), { type: 'attack', foe: 1 }, [1]);
  expect(play(state, game.autoAction(state, seededDice(1))!, [1]).log).toEqual(['Bo misses Goblin 1.']);
});

it('finds potions after a victory, with more searches after a harder encounter', () => {
  const { state } = play(opened([hero()], 1), { type: 'attack', foe: 0 }, [99, 10, 6]);
  expect(countOf(bringHome(hero(), state.heroes[0]), 'large health potion')).toBe(1);
  const lines = [
    ['goblin', 4],
    ['goblin', 8],
    ['skeleton', 6],
    ['dragon', 1],
  ] as const;
  expect(
    lines.map(([kind, count]) => searchesAfter(expandFoes(freshFoes([{ kind, count }], monsters)), monsters)),
  ).toEqual([1, 2, 3, 4]);
});

it('keeps every state, action and event savable under any orders', () => {
  const enemies = [
    { kind: 'skeleton', count: 1 },
    { kind: 'goblin', count: 3 },
  ];
  for (let seed = 0; seed < 100; seed++) {
    const dice = seededDice(seed);
    const options = { members: [], party: createStarterParty(seed), enemies, mode: 'command' };
    for (const { state, events } of playOut(game, options, seed, (state) => pick(dice, game.legalActions(state)))) {
      expect(game.schemas.state.parse(state)).toEqual(state);
      expect(events.map((event) => game.schemas.event.parse(event))).toEqual(events);
    }
  }
});
