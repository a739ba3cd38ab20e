import type { Standing } from '../../../../engine/pig/model.ts';
import type { StrategyMap } from '../../../../engine/pig/types.ts';

export interface Cell {
  score: number;
  opponent: number;
}

/** The map is for two players. */
export const cellOf = (standing: Standing | null): Cell | null =>
  standing && { score: standing.score, opponent: standing.opponents[0] };

/** Whether the first hold there is the one that wins. */
export const goesForGoal = (map: StrategyMap, { score, opponent }: Cell): boolean =>
  score + map[score][opponent] >= map.length;

export function describeCell(map: StrategyMap, cell: Cell): string {
  const { score, opponent } = cell;
  const winning = goesForGoal(map, cell) ? ', which wins' : '';
  return `At ${score} against ${opponent}, best play first holds at ${map[score][opponent]}${winning}.`;
}
