import { TeamGenerators } from '@pkmn/randoms';
import type { Species } from '@pkmn/sim';
import { READY_MADE } from '../ready-made.ts';
import { dex } from './battle.ts';
import { learnableMoves, teamProblems } from './legality.ts';

interface SetMaker {
  randomData: Record<string, unknown>;
  randomSet(species: Species): { moves: string[] };
}

const DRAWS = 24;

/** A good, legal set at level 100: that of a ready-made team, or else the commonest in Showdown's Random Battle. */
export function suggestedMoves(species: Species): string[] {
  const ready = READY_MADE.flatMap(({ members }) => members).find((member) => member.species === species.name);
  if (ready) return ready.moves;
  const maker = TeamGenerators.getTeamGenerator('gen1randombattle', '1,2,3,4') as unknown as SetMaker;
  const isLegal = (moves: string[]): boolean =>
    teamProblems([{ species: species.name, nickname: '', level: 100, moves }]).length === 0;
  // It leaves out those that learn next to nothing, such as Caterpie.
  if (!maker.randomData[species.id]) {
    return learnableMoves(species)
      .sort((a, b) => dex.moves.get(b).basePower - dex.moves.get(a).basePower)
      .reduce<string[]>((moves, move) => (isLegal([...moves, move]) ? [...moves, move] : moves), []);
  }
  const drawn = Array.from({ length: DRAWS }, () => maker.randomSet(species).moves.toSorted().join());
  const count = (set: string): number => drawn.filter((other) => other === set).length;
  const sets = [...new Set(drawn)]
    .sort((a, b) => count(b) - count(a))
    .map((set) => set.split(',').map((id) => dex.moves.get(id).name));
  return sets.find(isLegal) ?? sets[0];
}
