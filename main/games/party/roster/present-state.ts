import { bringHome } from '../../../../engine/party/battle/heroes.ts';
import type { PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { Character } from '../../../../engine/party/character.ts';
import { gameOf } from '../../../../engine/games.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Entry } from './roster.ts';

/** A character with all that has become of them so far in the unfinished battle that holds them, if one does. */
export function presentState({ files }: Matches, { id, character, battle }: Entry): Character {
  if (!battle) return character;
  const { header, last } = files.readEnds(battle);
  const { heroes } = gameOf(header.game).view(last.state) as BattleView;
  return bringHome(character, heroes[(header.options as PartyOptions).members.indexOf(id)]);
}
