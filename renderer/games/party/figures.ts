// Party's heroes and monsters as figures of the cast.
import type { TemplateResult } from 'lit';
import type { Figure } from '../../../cast/figure.ts';
import { heroFigure, type Hero } from '../../../cast/heroes.ts';
import type { Look } from '../../../cast/look.ts';
import { BESTIARY } from '../../../cast/monsters/bestiary.ts';
import type { Monster, Monsters } from '../../../engine/party/monsters/model.ts';
import { portraitOf } from '../../ui/cast/figure.ts';

export const monsterFigure = (monster?: Pick<Monster, 'portrait'>): Figure => BESTIARY[monster?.portrait ?? 'beast'];

/** Portraits are sized by --figure. */
export function monsterPortrait(monster?: Pick<Monster, 'portrait'>, isFallen = false): TemplateResult {
  return portraitOf(monsterFigure(monster), isFallen ? 'fallen' : 'calm');
}

/** An encounter is pictured by its toughest monster. */
export function encounterPortrait(enemies: { kind: string }[], monsters: Monsters): TemplateResult {
  const [toughest] = enemies.map(({ kind }) => monsters[kind]).sort((a, b) => b.hp - a.hp);
  return monsterPortrait(toughest);
}

export function heroPortrait({ character, look }: { character: Hero & { hp?: number }; look?: Look }): TemplateResult {
  return portraitOf(heroFigure({ ...character, look }), character.hp === 0 ? 'fallen' : 'calm');
}
