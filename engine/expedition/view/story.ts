import { listOf, plural } from '../../core/words.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { REGIONS } from '../content/regions.ts';
import type { FightRecord, Run } from '../model.ts';

export const inSentence = (name: string): string => name.replace(/^The /, 'the ');

/** The mightiest of a line. */
export const chiefOf = (line: EnemyId[]): EnemyId => line.reduce((a, b) => (ENEMIES[b].hp > ENEMIES[a].hp ? b : a));

export function foeOf({ kind, enemies }: Pick<FightRecord, 'kind' | 'enemies'>): string {
  const { name } = ENEMIES[chiefOf(enemies)];
  return kind === 'boss' ? inSentence(name) : `the ${name.toLowerCase()}’s band`;
}

/** The run so far, in a few lines. */
export function storyOf({ fights, party, scene, region }: Run): string[] {
  const won = fights.filter((fight) => fight.won);
  const bosses = won.filter(({ kind }) => kind === 'boss');
  const last = fights.at(-1);
  const best = party.heroes.reduce((a, b) => (b.dealt > a.dealt ? b : a));
  const closest = won.toSorted((a, b) => a.health - b.health).at(0);
  const where = inSentence(REGIONS[region].name);
  const ending =
    scene.type !== 'end' || !last
      ? `They turned back in ${where}.`
      : scene.won
        ? `After ${plural(last.rounds, 'round')} ${foeOf(last)} fell, with ${listOf(party.heroes.filter(({ hp }) => hp > 0).map(({ name }) => name))} still standing.`
        : `Their road ended in ${where}, in round ${last.rounds} against ${foeOf(last)}.`;
  return [
    `${listOf(party.heroes.map(({ name }) => name))} won ${plural(won.length, 'fight')}${bosses.length > 0 ? `, and overcame ${listOf(bosses.map(foeOf))}` : ''}.`,
    ...(closest && won.length > 1
      ? [`Their narrowest win was against ${foeOf(closest)}, with ${closest.health} health left among them.`]
      : []),
    ...(best.dealt > 0 ? [`${best.name} struck hardest, for ${best.dealt} damage in all.`] : []),
    ending,
  ];
}
