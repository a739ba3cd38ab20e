import burn from '~icons/game-icons/small-fire';
import dodge from '~icons/game-icons/dodging';
import flee from '~icons/game-icons/run';
import revive from '~icons/game-icons/angel-wings';
import might from '~icons/game-icons/biceps';
import pay from '~icons/game-icons/bleeding-heart';
import damage from '~icons/game-icons/broadsword';
import flip from '~icons/game-icons/card-exchange';
import mark from '~icons/game-icons/crosshair';
import summon from '~icons/game-icons/cursed-star';
import ready from '~icons/game-icons/cycle';
import anger from '~icons/game-icons/enrage';
import heal from '~icons/game-icons/health-normal';
import stun from '~icons/game-icons/knockout';
import copy from '~icons/game-icons/mirror-mirror';
import poison from '~icons/game-icons/poison-bottle';
import rise from '~icons/game-icons/raise-skeleton';
import guard from '~icons/game-icons/shield';
import taunt from '~icons/game-icons/shouting';
import steal from '~icons/game-icons/snatch';
import frost from '~icons/game-icons/snowflake-2';
import bound from '~icons/game-icons/spider-web';
import riposte from '~icons/game-icons/sword-clash';
import fall from '~icons/game-icons/tombstone';
import raise from '~icons/game-icons/upgrade';
import type { Change } from '../../../../engine/expedition/fight/model.ts';

export const EFFECT_ICONS: Record<Change['kind'], string> = {
  damage,
  guard,
  heal,
  revive,
  mark,
  poison,
  frost,
  stun,
  taunt,
  riposte,
  might,
  ready,
  pay,
  raise,
  flip,
  copy,
  blocked: guard,
  sickened: poison,
  bound,
  dodged: dodge,
  holds: guard,
  dull: summon,
  pilfer: steal,
  fall,
  rise,
  summon,
  broken: stun,
  anger,
  steal,
  hex: summon,
  burn,
  dodge,
  flee,
};
