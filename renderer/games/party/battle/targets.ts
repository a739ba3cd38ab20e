// Where the player's attention starts: the enemy in the sights, and the ally who most needs a potion.
import type { HeroView } from '../../../../engine/party/battle/view.ts';

/** Once the enemy at `aim` has fallen, the next in line; after the last, the nearest before it. */
export function aimAmong(standing: number[], aim: number): number {
  return standing.find((place) => place >= aim) ?? standing.at(-1) ?? 0;
}

/** Whoever has the least of their health left, which puts the fallen first. */
export function neediest(heroes: Pick<HeroView, 'now'>[]): number {
  const shares = heroes.map(({ now }) => now.hp / now.maxHp);
  return shares.indexOf(Math.min(...shares));
}
