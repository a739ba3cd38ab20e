import bellows from '~icons/game-icons/fire-bowl';
import tinderbox from '~icons/game-icons/matchbox';
import foxTail from '~icons/game-icons/fox-tail';
import smokeBomb from '~icons/game-icons/smoke-bomb';
import dicePouch from '~icons/game-icons/powder-bag';
import chisel from '~icons/game-icons/chisel';
import leadWeight from '~icons/game-icons/weight';
import goldLeaf from '~icons/game-icons/ginkgo-leaf';
import titanDie from '~icons/game-icons/cubes';
import gamblerCup from '~icons/game-icons/rolling-dice-cup';
import bloodPact from '~icons/game-icons/scroll-unfurled';
import bastion from '~icons/game-icons/stone-tower';
import frozenHeart from '~icons/game-icons/frozen-orb';
import blackSpot from '~icons/game-icons/human-target';
import skeletonKey from '~icons/game-icons/skeleton-key';
import scythe from '~icons/game-icons/scythe';
import phoenixFeather from '~icons/game-icons/fire-tail';
import quicksilver from '~icons/game-icons/droplets';
import bottomlessJug from '~icons/game-icons/amphora';
import sandman from '~icons/game-icons/ringing-bell';
import glassDay from '~icons/game-icons/cracked-glass';
import giantDay from '~icons/game-icons/giant';
import plentyDay from '~icons/game-icons/cornucopia';
import fireDay from '~icons/game-icons/burning-forest';
import smallDay from '~icons/game-icons/ant';
import marketDay from '~icons/game-icons/shop';
import thirstDay from '~icons/game-icons/desert';
import thornDay from '~icons/game-icons/crown-of-thorns';
import huntDay from '~icons/game-icons/deer-track';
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
  bellows,
  tinderbox,
  foxTail,
  smokeBomb,
  dicePouch,
  chisel,
  leadWeight,
  goldLeaf,
  titanDie,
  gamblerCup,
  bloodPact,
  bastion,
  frozenHeart,
  blackSpot,
  skeletonKey,
  scythe,
  phoenixFeather,
  quicksilver,
  bottomlessJug,
  sandman,
  glassDay,
  giantDay,
  plentyDay,
  fireDay,
  smallDay,
  marketDay,
  thirstDay,
  thornDay,
  huntDay,
};
