import boon from '~icons/game-icons/village';
import forge from '~icons/game-icons/anvil';
import bear from '~icons/game-icons/bear-head';
import prisoner from '~icons/game-icons/bird-cage';
import library from '~icons/game-icons/bookshelf';
import camp from '~icons/game-icons/campfire';
import chasm from '~icons/game-icons/cliff-crossing';
import fight from '~icons/game-icons/crossed-swords';
import boss from '~icons/game-icons/crowned-skull';
import crypt from '~icons/game-icons/crypt-entrance';
import elite from '~icons/game-icons/daemon-skull';
import duellist from '~icons/game-icons/fencer';
import mushrooms from '~icons/game-icons/mushrooms';
import wagon from '~icons/game-icons/old-wagon';
import spoils from '~icons/game-icons/open-treasure-chest';
import pilgrim from '~icons/game-icons/pilgrim-hat';
import gambler from '~icons/game-icons/rolling-dices';
import shrine from '~icons/game-icons/star-altar';
import trader from '~icons/game-icons/swap-bag';
import event from '~icons/game-icons/uncertainty';
import spring from '~icons/game-icons/waterfall';
import well from '~icons/game-icons/well';
import type { Place, Stop } from '../../../../engine/expedition/road/model.ts';

export const PLACE_ICONS: Record<Place | Stop['kind'], string> = {
  fight,
  elite,
  boss,
  event,
  spoils,
  camp,
  trader,
  chasm,
  well,
  crypt,
  pilgrim,
  bear,
  gambler,
  shrine,
  wagon,
  duellist,
  spring,
  mushrooms,
  forge,
  prisoner,
  library,
  boon,
};
