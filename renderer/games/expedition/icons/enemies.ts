import graveKnight from '~icons/game-icons/black-knight-helm';
import boar from '~icons/game-icons/boar';
import archer from '~icons/game-icons/bowman';
import lich from '~icons/game-icons/crowned-skull';
import cultist from '~icons/game-icons/cultist';
import bat from '~icons/game-icons/evil-bat';
import ghost from '~icons/game-icons/ghost';
import goblin from '~icons/game-icons/goblin-head';
import slimelet from '~icons/game-icons/goo-explosion';
import necromancer from '~icons/game-icons/grim-reaper';
import hydra from '~icons/game-icons/hydra';
import imp from '~icons/game-icons/imp';
import spider from '~icons/game-icons/long-legged-spider';
import ogre from '~icons/game-icons/ogre';
import orc from '~icons/game-icons/orc-head';
import cutpurse from '~icons/game-icons/robber';
import golem from '~icons/game-icons/rock-golem';
import salamander from '~icons/game-icons/salamander';
import stormDragon from '~icons/game-icons/sea-dragon';
import shieldBearer from '~icons/game-icons/shield-bash';
import skeleton from '~icons/game-icons/skeleton';
import slime from '~icons/game-icons/slime';
import wisp from '~icons/game-icons/spark-spirit';
import broodmother from '~icons/game-icons/masked-spider';
import emberDragon from '~icons/game-icons/spiked-dragon-head';
import goblinKing from '~icons/game-icons/throne-king';
import shaman from '~icons/game-icons/tribal-mask';
import troll from '~icons/game-icons/troll';
import witch from '~icons/game-icons/witch-face';
import wolf from '~icons/game-icons/wolf-head';
import type { EnemyId } from '../../../../engine/expedition/content/enemies.ts';

export const ENEMY_ICONS: Record<EnemyId, string> = {
  goblin,
  archer,
  wolf,
  shaman,
  shieldBearer,
  cutpurse,
  boar,
  spider,
  ogre,
  skeleton,
  ghost,
  bat,
  necromancer,
  slime,
  slimelet,
  witch,
  graveKnight,
  imp,
  cultist,
  golem,
  salamander,
  orc,
  wisp,
  troll,
  goblinKing,
  broodmother,
  lich,
  hydra,
  emberDragon,
  stormDragon,
};
