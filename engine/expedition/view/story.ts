import { bestBy } from '../../core/numbers.ts';
import { listOf, plural } from '../../core/words.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { REGIONS } from '../content/regions.ts';
import type { FightRecord, Run } from '../model.ts';

/** The mightiest of a line. */
export const chiefOf = (line: EnemyId[]): EnemyId => bestBy(line, (kind) => ENEMIES[kind].hp);

export function foeOf({ enemies }: Pick<FightRecord, 'enemies'>): string {
  const { name, title } = ENEMIES[chiefOf(enemies)];
  return title ?? `the ${name.toLowerCase()}’s band`;
}

/** How the run ended, or would end if it were given up here. */
export function endingOf({ fights, party, scene, region }: Run): string {
  const last = fights.at(-1);
  const where = REGIONS[region].name;
  if (scene.type !== 'end' || !last) return `They turned back in ${where}.`;
  if (!scene.won) return `Their road ended in ${where}, in round ${last.rounds} against ${foeOf(last)}.`;
  const standing = party.heroes.filter(({ hp }) => hp > 0).map(({ name }) => name);
  return `After ${plural(last.rounds, 'round')} ${foeOf(last)} fell, with ${listOf(standing)} still standing.`;
}

/** The run so far, in a few lines. */
export function storyOf(run: Run): string[] {
  const { fights, party } = run;
  const won = fights.filter((fight) => fight.won);
  const bosses = won.filter(({ kind }) => kind === 'boss');
  const best = bestBy(party.heroes, ({ dealt }) => dealt);
  const closest = won.toSorted((a, b) => a.health - b.health).at(0);
  return [
    `${listOf(party.heroes.map(({ name }) => name))} won ${plural(won.length, 'fight')}${bosses.length > 0 ? `, and overcame ${listOf(bosses.map(foeOf))}` : ''}.`,
    ...(closest && won.length > 1
      ? [`Their narrowest win was against ${foeOf(closest)}, with ${closest.health} health left among them.`]
      : []),
    ...(best.dealt > 0 ? [`${best.name} struck hardest, for ${best.dealt} damage in all.`] : []),
    endingOf(run),
  ];
}
