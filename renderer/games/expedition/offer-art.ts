// The picture on an offer's card.
import { html, type TemplateResult } from 'lit';
import restIcon from '~icons/game-icons/campfire';
import heartIcon from '~icons/game-icons/hearts';
import dieIcon from '~icons/game-icons/perspective-dice-six-faces-random';
import learnIcon from '~icons/game-icons/spell-book';
import trainIcon from '~icons/game-icons/weight-lifting-up';
import type { Figure } from '../../../cast/figure.ts';
import type { OfferView, UpgradeView } from '../../../engine/expedition/view/party.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { icon } from '../../ui/icon.ts';
import { RELIC_ICONS } from './icons/relics.ts';
import { SUPPLY_ICONS } from './icons/supplies.ts';

const UPGRADE_ICONS = { learn: learnIcon, train: trainIcon, master: trainIcon, ownDie: dieIcon, relic: dieIcon };
const GAIN_ICONS = {
  ...SUPPLY_ICONS,
  health: heartIcon,
  vigour: heartIcon,
  rest: restIcon,
  search: SUPPLY_ICONS.torches,
};

export const upgradeIcon = ({ kind, relic }: UpgradeView): string => (relic ? RELIC_ICONS[relic] : UPGRADE_ICONS[kind]);

const medal = (picture: string): TemplateResult => html`<span class="medal">${icon(picture)}</span>`;

function pictureOf({ upgrades, gains }: OfferView, figures: Figure[]): TemplateResult | '' {
  const upgrade = upgrades.at(0);
  if (upgrade) return upgrade.hero === null ? medal(upgradeIcon(upgrade)) : portraitOf(figures[upgrade.hero], 'glad');
  const gain = gains.findLast(({ isCost }) => !isCost);
  return gain ? medal(GAIN_ICONS[gain.kind]) : '';
}

/** It takes only the room that a longer card beside it leaves over. */
export function offerArt(offer: OfferView, figures: Figure[]): TemplateResult {
  return html`<span class="art" aria-hidden="true">${pictureOf(offer, figures)}</span>`;
}
