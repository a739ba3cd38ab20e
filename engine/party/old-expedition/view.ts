import { describeFoes } from '../battle/foes.ts';
import { view as battleView, type BattleView } from '../battle/view.ts';
import type { Monster } from '../monsters/model.ts';
import type { ExpeditionState, Reward } from './model.ts';
import { describeReward } from './rewards.ts';
import { ROUTE } from './route.ts';

export interface CampView {
  offers: { kind: Reward['kind']; title: string; text: string }[];
  next: Monster[];
  nextFoes: string;
}

export interface ExpeditionView extends BattleView {
  places: string[];
  /** The encounters so far, ending with the one in hand, which has no reward yet. */
  journal: { foes: string; rounds: number; reward: string | null }[];
  camp: CampView | null;
}

export function view({ journal, battle, camp }: ExpeditionState): ExpeditionView {
  return {
    ...battleView(battle),
    places: ROUTE.map(({ place }) => place),
    journal: [
      ...journal.map((entry) => ({ ...entry, reward: describeReward(entry.reward).title })),
      { foes: describeFoes(battle.foes, battle.monsters), rounds: battle.round, reward: null },
    ],
    camp: camp && {
      offers: camp.offers.map((offer) => ({ kind: offer.kind, ...describeReward(offer) })),
      next: camp.next.map(({ kind }) => battle.monsters[kind]),
      nextFoes: describeFoes(camp.next, battle.monsters),
    },
  };
}
