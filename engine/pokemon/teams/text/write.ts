import { Sets, type PokemonSet } from '@pkmn/sets';
import { tidy } from '../../../core/text.ts';
import { BEST_EVS, USUAL_FORMAT, type Member, type Team } from '../team.ts';

export type Layout = 'text' | 'packed';

/** Showdown takes a pipe anywhere for the packed format, and a line that starts with === for a heading. */
const writable = (name: string): string => tidy(name.replaceAll('|', ' ')).replace(/^={3,} ?/, '');

/** Showdown's server takes the first brackets in a line for the species, so a nickname's are written as look-alikes. */
const unbracketed = (name: string): string => name.replaceAll('(', '❨').replaceAll(')', '❩');

function setFor({ nickname, evs, ...rest }: Member): Partial<PokemonSet> {
  // The library drops a 0, and without any EVs Showdown gives the highest. As text, a 0 is written.
  const written = evs && Object.fromEntries(Object.entries(evs).map(([stat, value]) => [stat, String(value)]));
  const name = writable(nickname);
  // What follows the last @ is read as an item.
  const item = name.includes(' @') ? 'No Item' : '';
  return { ...rest, name, item, ...(written && { evs: written as never }) };
}

export function writeMembers(members: Member[]): string {
  // Without a line of EVs, some versions of Showdown give none.
  const plain = members.map((one) => ({ ...one, nickname: unbracketed(one.nickname), evs: one.evs ?? BEST_EVS }));
  const blocks = plain.map((member) => Sets.exportSet(setFor(member)));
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
