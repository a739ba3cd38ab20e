import { Sets, type PokemonSet } from '@pkmn/sets';
import { tidy } from '../../../core/text.ts';
import { USUAL_FORMAT, type Member, type Team } from '../team.ts';

export type Layout = 'text' | 'packed';

/** Showdown takes a pipe anywhere for the packed format, and a line that starts with === for a heading. */
const writable = (name: string): string => tidy(name.replaceAll('|', ' ')).replace(/^={3,} ?/, '');

function setFor({ nickname, evs, ...rest }: Member): Partial<PokemonSet> {
  // The library drops a 0, and without any EVs Showdown gives the highest. As text, a 0 is written.
  const written = evs && Object.fromEntries(Object.entries(evs).map(([stat, value]) => [stat, String(value)]));
  const name = writable(nickname);
  // What follows the last @ is read as an item.
  const item = name.includes(' @') ? 'No Item' : '';
  return { ...rest, name, item, ...(written && { evs: written as never }) };
}

export function writeMembers(members: Member[]): string {
  const blocks = members.map((member) => Sets.exportSet(setFor(member)));
  return blocks.join('').replace(/ +$/gm, '').trimEnd() + '\n';
}

/** As a backup of Showdown's teambuilder. */
export function writeTeams(teams: Team[], layout: Layout = 'text'): string {
  const write = ({ name, format = USUAL_FORMAT, members }: Team): string =>
    layout === 'text'
      ? `=== [${format}] ${tidy(name)} ===\n\n${writeMembers(members)}`
      : `${format}]${tidy(name.replaceAll('|', ' '))}|${members.map((member) => Sets.packSet(setFor(member))).join(']')}\n`;
  return teams.map(write).join(layout === 'text' ? '\n' : '');
}
