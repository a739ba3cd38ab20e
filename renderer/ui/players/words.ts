import { capitalize, listOf, plural } from '../../../engine/core/words.ts';
import type { MonthScore, Rival } from '../../../preload/calls/players.ts';

export function rivalName({ name, isPerson }: Rival): string {
  if (isPerson) return name;
  return { dice: 'the dice', guest: 'a removed player' }[name] ?? `the ${capitalize(name)} computer`;
}

/** As in "Ada leads 7–5 this month." */
export function describeMonth({ rivals, draws }: MonthScore): string {
  const drawn = draws > 0 ? `, with ${plural(draws, 'draw')}` : '';
  if (rivals.length !== 2) {
    const winners = rivals.filter(({ wins }) => wins > 0).map((rival) => `${rival.wins} for ${rivalName(rival)}`);
    return `Wins at this table this month: ${listOf(winners) || 'none'}${drawn}.`;
  }
  const [first, second] = rivals;
  const score = `${first.wins}–${second.wins} this month${drawn}.`;
  if (first.wins === second.wins) return `All level: ${score}`;
  if (first.isPerson) return `${first.name} leads ${score}`;
  return `${capitalize(rivalName(first))} ${first.name === 'dice' ? 'lead' : 'leads'} ${score}`;
}
