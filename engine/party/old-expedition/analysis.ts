import type { Analysis } from '../../core/game.ts';
import { chanceFrom } from '../forecast/forecast.ts';
import type { ExpeditionState } from './model.ts';
import { grant } from './rewards.ts';
import { ROUTE } from './route.ts';
import type { ExpeditionTypes } from './types.ts';

/** The forecast for the encounter in sight, times the chances that the later ones will be sized to. */
function chance({ journal, battle, camp }: ExpeditionState): number {
  const later = ROUTE.slice(journal.length + (camp ? 2 : 1)).reduce((product, { win }) => product * win, 1);
  if (!camp) return later * chanceFrom(battle);
  const chances = camp.offers.map((offer) =>
    chanceFrom({ ...battle, heroes: grant(battle.heroes, offer), foes: camp.next }),
  );
  return later * Math.max(...chances);
}

export const analysis: Analysis<ExpeditionTypes> = { jobs: {}, judge: () => ({ exact: false, grades: false, chance }) };
