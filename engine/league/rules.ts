// What happens between battles.
import { seededDice, type Dice } from '../core/dice.ts';
import { Refusal } from '../core/result.ts';
import { COUNTRY_AFTER, type Country } from './content/offers.ts';
import { ROAD } from './content/road.ts';
import { gifted, takersOf } from './gifts.ts';
import { formAt, itemsFor, lineOf } from './growth.ts';
import { faultOf, knownMoves, memberAt } from './members.ts';
import type { Recruit, Run, RunAction } from './model.ts';
import { isChampion, stopOf } from './progress.ts';

const OFFERS = 3;
/** Stones and trades wait for the second badge: a Nidoking would flatten all before it. */
const FIRST_STONES = ROAD.findIndex(({ id }) => id === 'cerulean') + 1;
/** Mewtwo is never met lower. */
const CAVE_LEVEL = 70;

export const newRecruit = (species: string): Recruit => ({ species, taught: [], moves: null });

export const countryOf = ({ stop }: Run): Country => COUNTRY_AFTER[ROAD[stop - 1].id];

/** The level at which a wild Pokémon joins. */
export const wildLevel = (run: Run): number => (isChampion(run) ? CAVE_LEVEL : stopOf(run).level);

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items];
  return items.map(() => left.splice(dice.roll(left.length) - 1, 1)[0]);
}

/** Each offer has dice of its own, so that a battle tried again changes none. */
const diceFor = ({ seed, stop }: Run, draw: number): Dice =>
  seededDice(seededDice(seed).roll(2 ** 31) * 100 + 2 * stop + draw);

/** Those of a family that the player lacks come first. */
function wildOffers(run: Run): string[] {
  const families = run.box.map(({ species }) => lineOf(formAt(species, 1))[0].name);
  const isOwned = (species: string): number => Number(families.includes(species));
  return shuffled(countryOf(run).wild, diceFor(run, 0))
    .sort((a, b) => isOwned(a) - isOwned(b))
    .slice(0, OFFERS);
}

/** Only what somebody in the box can use: a stone or a trade if there is one, and machines. */
function giftOffers(run: Run): string[] {
  const { level } = stopOf(run);
  const { machines } = countryOf(run);
  if (machines.length === 0) return [];
  const dice = diceFor(run, 1);
  const items = run.stop < FIRST_STONES ? [] : run.box.flatMap(({ species }) => itemsFor(formAt(species, level)));
  const stones = shuffled([...new Set(items)], dice);
  const useful = shuffled(machines, dice).filter((machine) => takersOf(run.box, machine, level).length > 0);
  return [...stones.slice(0, 1), ...useful, ...stones.slice(1)].slice(0, OFFERS);
}

/** A Pokémon counts for the forms that it grew from too. */
function withPokedex(run: Run): Run {
  const lines = run.box.flatMap(({ species }) => lineOf(formAt(species, stopOf(run).level)));
  return { ...run, had: [...new Set([...run.had, ...lines.map(({ num }) => num)])] };
}

export function newRun({ seed, mode, starter }: Pick<Run, 'seed' | 'mode' | 'starter'>): Run {
  const box = [newRecruit(starter)];
  return withPokedex({ seed, mode, starter, stop: 0, phase: 'ready', offers: [], box, party: [0], tries: [], had: [] });
}

function demand<T>(allowed: T, reason = 'That cannot be done now.'): asserts allowed {
  if (!allowed) throw new Refusal('illegal', reason);
}

function takeRecruit(run: Run, offer: number): Run {
  demand(run.phase === 'recruit' && offer < run.offers.length);
  const joined = { ...run, box: [...run.box, newRecruit(run.offers[offer])] };
  if (isChampion(run)) return { ...joined, phase: 'over', offers: [] };
  const offers = giftOffers(joined);
  return { ...joined, phase: offers.length > 0 ? 'gift' : 'ready', offers };
}

function takeGift(run: Run, offer: number, to: number): Run {
  demand(run.phase === 'gift' && offer < run.offers.length && to < run.box.length);
  const recruit = gifted(run.box[to], run.offers[offer], stopOf(run).level);
  demand(recruit, 'That Pokémon cannot use that gift.');
  return { ...run, phase: 'ready', offers: [], box: run.box.with(to, recruit) };
}

function setMoves(run: Run, place: number, moves: string[] | null): Run {
  demand(run.phase === 'ready' && place < run.box.length);
  const recruit = run.box[place];
  const { level } = stopOf(run);
  if (moves) {
    const known = knownMoves(formAt(recruit.species, level), level, recruit.taught);
    const isKnown = moves.every((move) => known.includes(move));
    demand(isKnown && new Set(moves).size === moves.length, 'Choose different moves from those that it knows.');
    const fault = faultOf({ ...memberAt(recruit, level), moves });
    demand(!fault, fault);
  }
  return { ...run, box: run.box.with(place, { ...recruit, moves }) };
}

/** Throws a Refusal for an action that is not open. */
export function act(run: Run, action: RunAction): Run {
  switch (action.type) {
    case 'travel':
      demand(run.phase === 'won');
      return withPokedex({ ...run, phase: 'recruit', offers: wildOffers(run) });
    case 'recruit':
      return withPokedex(takeRecruit(run, action.offer));
    case 'gift':
      return withPokedex(takeGift(run, action.offer, action.to));
    case 'moves':
      return setMoves(run, action.of, action.moves);
  }
}
