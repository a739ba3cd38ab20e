// Starts, saves and restores the simulator's battles.
import { Battle, Dex, PRNG, type Pokemon, type PokemonSet, type PRNGSeed, type Side as SimSide } from '@pkmn/sim';
import type { Dice } from '../../../core/dice.ts';
import type { Side } from '../../../core/sides.ts';
import { pinClassNames } from './class-names.ts';

/** The version pinned in package.json; a test keeps the two in step. */
export const SIMULATOR_VERSION = '0.10.11';

/** Generation 1 with Showdown's Sleep, Freeze, Desync and Endless Battle clauses. */
export const FORMAT = 'gen1ubers';

export const dex: typeof Dex = Dex.forGen(1);

/** The simulator's plain record of a position. */
export type Snapshot = ReturnType<Battle['toJSON']>;

export function drawSeed(dice: Dice): PRNGSeed {
  return Array.from({ length: 4 }, () => Math.floor(dice.fraction() * 0x10000)).join(',') as PRNGSeed;
}

/** The simulator knows each Pokémon only by its place in the team, so twins differ and nicknames stay out of it. */
export function placeOf(pokemon: Pick<Pokemon, 'name'>): number {
  return Number(pokemon.name.slice(-1));
}

export function pokemonAt({ pokemon }: SimSide, place: number): Pokemon | undefined {
  return pokemon.find((one) => placeOf(one) === place);
}

/** Whom a line of the simulator's log is about, as in `p2a: place3`. */
export function identify(word: string): { side: Side; place: number } | undefined {
  const found = /^p([12])a?: place(\d)$/.exec(word);
  return found ? { side: found[1] === '1' ? 0 : 1, place: Number(found[2]) } : undefined;
}

/** `leads` are the places of those that go out first. */
export function startBattle(teams: PokemonSet[][], seed: PRNGSeed, leads: readonly number[] = [0, 0]): Battle {
  const [p1, p2] = teams.map((team, side) => {
    const named = team.map((set, place) => ({ ...set, name: `place${place}` }));
    return { name: `side${side}`, team: [named[leads[side]], ...named.toSpliced(leads[side], 1)] };
  });
  return new Battle({ formatid: FORMAT as never, seed, p1, p2, strictChoices: true });
}

const NO_SEED: PRNGSeed = '0,0,0,0';

/** It holds no dice: each turn brings its own, so nothing that reads a snapshot can foresee a roll. */
export function snapshotOf(battle: Battle): Snapshot {
  pinClassNames(battle);
  const logs = { log: [], inputLog: [], messageLog: [], hints: [], sentLogPos: 0, lastMoveLine: -1 };
  return { ...battle.toJSON(), ...logs, prng: NO_SEED, prngSeed: NO_SEED };
}

type MoveLists = Pick<Pokemon, 'moveSlots'> & Partial<Pick<Pokemon, 'baseMoveSlots'>>;
type SideRecord = { pokemon: MoveLists[] };

export function restore(snapshot: Snapshot, seed: PRNGSeed = NO_SEED): Battle {
  const sides: SideRecord[] = snapshot.sides;
  // The simulator fails on a Pokémon that Transform left with fewer moves than its own, so those are put back afterwards.
  const shortened = (record: MoveLists): MoveLists =>
    record.baseMoveSlots
      ? { ...record, baseMoveSlots: record.baseMoveSlots.slice(0, record.moveSlots.length) }
      : record;
  const readable = sides.map((side) => ({ ...side, pokemon: side.pokemon.map(shortened) }));
  const battle = Battle.fromJSON({ ...snapshot, sides: readable, log: [] });
  const restored = battle.getAllPokemon();
  sides
    .flatMap(({ pokemon }) => pokemon)
    .forEach(({ baseMoveSlots = [], moveSlots }, index) =>
      restored[index].baseMoveSlots.push(...baseMoveSlots.slice(moveSlots.length).map((slot) => ({ ...slot }))),
    );
  battle.prng = new PRNG(seed);
  return battle;
}
