import { outcomeAt } from '../../../../engine/core/match.ts';
import { listOf } from '../../../../engine/core/words.ts';
import { gameOf } from '../../../../engine/games.ts';
import { describeFoes } from '../../../../engine/party/battle/foes.ts';
import type { BattleState } from '../../../../engine/party/battle/model.ts';
import type { MatchEnds } from '../../../storage/match-record.ts';

/** What a journal says of a battle, as far as it has got. */
export function tellBattle({ header, last }: MatchEnds): { text: string; isOver: boolean } {
  const game = gameOf(header.game);
  const { title, foes, monsters, heroes } = last.state as BattleState;
  const outcome = outcomeAt(game, last);
  const opening = `${title} (${describeFoes(foes, monsters)}).`;
  if (!outcome) return { text: `${opening} ${game.summary(last.state).status}.`, isOver: false };
  const fallen = heroes.filter(({ now }) => now.hp === 0).map(({ now }) => now.name);
  const risen = heroes.filter(({ start, now }) => now.level > start.level);
  const sentences = [
    opening,
    `${outcome.text}.`,
    ...(fallen.length > 0 ? [`${listOf(fallen)} passed out.`] : []),
    ...risen.map(({ now }) => `${now.name} reached level ${now.level}.`),
  ];
  return { text: sentences.join(' '), isOver: true };
}
