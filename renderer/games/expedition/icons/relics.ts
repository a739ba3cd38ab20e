import powderKeg from '~icons/game-icons/barrel';
import trophyAxe from '~icons/game-icons/battle-axe';
import clover from '~icons/game-icons/clover';
import cookingPot from '~icons/game-icons/cooking-pot';
import crownedDie from '~icons/game-icons/crown';
import snakeEyes from '~icons/game-icons/dice-six-faces-one';
import boneDie from '~icons/game-icons/dice-six-faces-six';
import warDrum from '~icons/game-icons/drum';
import vampireTooth from '~icons/game-icons/fangs';
import hawkFeather from '~icons/game-icons/feather';
import holyWater from '~icons/game-icons/holy-water';
import hourglass from '~icons/game-icons/hourglass';
import huntingHorn from '~icons/game-icons/hunting-horn';
import winterShard from '~icons/game-icons/ice-bolt';
import rimeCrown from '~icons/game-icons/ice-spell-cast';
import banner from '~icons/game-icons/knight-banner';
import ladder from '~icons/game-icons/ladder';
import lantern from '~icons/game-icons/lantern-flame';
import leechJar from '~icons/game-icons/leeching-worm';
import plagueMask from '~icons/game-icons/plague-doctor-profile';
import flask from '~icons/game-icons/potion-ball';
import rabbitFoot from '~icons/game-icons/rabbit';
import oakBuckler from '~icons/game-icons/round-shield';
import sling from '~icons/game-icons/slingshot';
import adderFang from '~icons/game-icons/snake-bite';
import whetstone from '~icons/game-icons/stone-block';
import brambleCloak from '~icons/game-icons/thorny-vine';
import turtleCharm from '~icons/game-icons/turtle';
import twinCoins from '~icons/game-icons/two-coins';
import nightshade from '~icons/game-icons/vine-flower';
import icePick from '~icons/game-icons/war-pick';
import wingedBoots from '~icons/game-icons/wingfoot';
import type { RelicId } from '../../../../engine/expedition/content/relics.ts';

export const RELIC_ICONS: Record<RelicId, string> = {
  whetstone,
  crownedDie,
  twinCoins,
  nightshade,
  hawkFeather,
  rimeCrown,
  oakBuckler,
  holyWater,
  adderFang,
  huntingHorn,
  winterShard,
  snakeEyes,
  turtleCharm,
  ladder,
  clover,
  warDrum,
  banner,
  plagueMask,
  brambleCloak,
  lantern,
  vampireTooth,
  powderKeg,
  trophyAxe,
  wingedBoots,
  hourglass,
  sling,
  cookingPot,
  boneDie,
  rabbitFoot,
  flask,
  leechJar,
  icePick,
};
