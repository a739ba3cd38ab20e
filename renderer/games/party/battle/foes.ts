// The enemies of a view: their groups, and which of a long line are drawn.
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, FoeGroup } from '../../../../engine/party/battle/view.ts';
import { aimAmong } from './targets.ts';

/** A longer line shows only a few enemies, with a count of the rest. */
export const MOST_FOES_DRAWN = 12;
const FRONT_RANK = 6;

export const groupAt = ({ groups }: BattleView, place: number): FoeGroup =>
  groups.findLast(({ first }) => first <= place) ?? groups[0];

/** Of a long line: the front, and under command also one of each kind and health, so that any choice can be made. */
export function drawnFoes(view: BattleView, event: BattleEvent | null, aim: number): number[] {
  const { foeHp, mode } = view;
  const places = [...foeHp.keys()];
  if (places.length <= MOST_FOES_DRAWN || view.table) return places;
  const standing = places.filter((place) => foeHp[place] > 0);
  const firstOfEach = (key: (place: number) => string): number[] =>
    mode === 'automatic' ? [] : [...Map.groupBy(standing, key).values()].map(([first]) => first);
  const wanted = [
    ...(event?.type === 'hero-attack' ? [event.foe] : []),
    ...(mode === 'automatic' || standing.length === 0 ? [] : [aimAmong(standing, aim)]),
    ...firstOfEach((place) => groupAt(view, place).kind),
    ...firstOfEach((place) => `${groupAt(view, place).kind} ${foeHp[place]}`),
    ...(standing.length > 0 ? standing : places),
  ];
  return [...new Set(wanted)].slice(0, FRONT_RANK).sort((a, b) => a - b);
}
