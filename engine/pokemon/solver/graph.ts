// A matchup apart from health: every set of stages that matters, with each side to move.
import { otherSide, SIDES, bothSides, type Side, type Pair } from '../../core/sides.ts';
import { damageChances } from '../damage.ts';
import type { Effect, Species } from '../species.ts';
import { afterAllEffects, afterEffect, hardestHit, NO_STAGES, strikerOf } from '../stages.ts';
import type { Stages } from '../stages.ts';

/** A hit's chances. The roll is uniform, so all amounts strictly between `least` and `most` are equally likely. */
export interface Spread {
  /** The chance of no damage. The rest describes damage from 1 up. */
  none: number;
  least: number;
  most: number;
  ofLeast: number;
  ofEachBetween: number;
  ofMost: number;
}

/** Node `2n + side` has the nth set of stages and that side to move, so a hit leads to `node ^ 1`. */
export interface Node extends Spread {
  /** Where the mover's stage move leads, or -1 if it has none that changes anything. */
  shifted: number;
}

export interface Graph {
  /** Unless `hasCycles`, a stage move leads to an earlier node. */
  nodes: Node[];
  /** Whether play can come back to a node with no health lost. */
  hasCycles: boolean;
  nodeOf(stages: Pair<Stages>, mover: Side): number;
}

const START: Pair<Stages> = [NO_STAGES, NO_STAGES];

function spreadOf(top: number): Spread {
  const all = damageChances(top);
  const hits = all.filter(({ damage }) => damage > 0);
  const none = all[0].damage === 0 ? all[0].chance : 0;
  const [first = { damage: 1, chance: 0 }] = hits;
  const last = hits.length > 1 ? hits[hits.length - 1] : { ...first, chance: 0 };
  const ofEachBetween = hits.length > 2 ? hits[1].chance : 0;
  return { none, least: first.damage, most: last.damage, ofLeast: first.chance, ofEachBetween, ofMost: last.chance };
}

/** False where one special move hits hardest at every stage. */
function stagesMatter(species: Pair<Species>, striker: Side): boolean {
  const [best, worst] = [striker, otherSide(striker)].map((user) => afterAllEffects(species, START, user));
  return hardestHit(species, best, striker).top !== hardestHit(species, worst, striker).top;
}

function usefulEffect(species: Pair<Species>, user: Side, matter: Pair<boolean>): Effect | undefined {
  const { name, moves } = species[user];
  const effects = moves.flatMap(({ effect }) => (effect && effect.stat !== 'spe' ? [effect] : []));
  if (effects.length > 1) throw new Error(`The solver allows one move on Attack or Defense, and ${name} has more.`);
  return effects.find((effect) => matter[strikerOf(effect, user)]);
}

export function graphOf(species: Pair<Species>): Graph {
  const matter = bothSides((side) => stagesMatter(species, side));
  const effects = bothSides((side) => usefulEffect(species, side, matter));
  const keyOf = (stages: Pair<Stages>): string =>
    SIDES.map((side) => (matter[side] ? `${stages[side].atk}/${stages[otherSide(side)].def}` : '')).join();
  const shift = (stages: Pair<Stages>, user: Side): Pair<Stages> =>
    effects[user] ? afterEffect(stages, effects[user], user) : stages;

  // A breadth-first search, since a Map's iterator also visits what is added on the way.
  const reached = new Map([[keyOf(START), START]]);
  for (const stages of reached.values()) {
    for (const next of SIDES.map((user) => shift(stages, user))) reached.set(keyOf(next), next);
  }
  const sets = [...reached.values()].reverse();
  const places = new Map(sets.map((stages, place) => [keyOf(stages), place]));

  function nodeOf(stages: Pair<Stages>, mover: Side): number {
    const place = places.get(keyOf(stages));
    if (place === undefined) throw new RangeError('stages must be ones that this matchup can reach');
    return 2 * place + mover;
  }

  const nodes = sets.flatMap((stages, place) =>
    SIDES.map((mover) => {
      const shifted = nodeOf(shift(stages, mover), otherSide(mover));
      return { ...spreadOf(hardestHit(species, stages, mover).top), shifted: shifted >> 1 === place ? -1 : shifted };
    }),
  );
  const canDoNothing = nodes.some(({ none }) => none > 0);
  const areOpposed = nodes.some(({ shifted }, node) => shifted > node);
  // With both, a loop of stage moves could hold on to a value from an early sweep. No Kanto matchup has both.
  if (canDoNothing && areOpposed)
    throw new Error('The solver cannot mix opposed stage moves with hits that do nothing.');
  return { nodes, nodeOf, hasCycles: canDoNothing || areOpposed };
}
