/** Health as the other side sees it: never 0 for a Pokémon that stands, nor 100 for one that is hurt. */
export function percentOf(hp: number, maxHp: number): number {
  return hp < maxHp ? Math.min(99, Math.ceil((100 * hp) / maxHp)) : 100;
}
