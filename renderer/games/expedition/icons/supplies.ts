import potions from '~icons/game-icons/health-potion';
import rations from '~icons/game-icons/meat';
import rope from '~icons/game-icons/rope-coil';
import torches from '~icons/game-icons/torch';
import gold from '~icons/game-icons/two-coins';
import water from '~icons/game-icons/water-flask';
import type { Supply } from '../../../../engine/expedition/content/numbers.ts';

export const SUPPLY_ICONS: Record<Supply, string> = {
  gold,
  potions,
  rope,
  torches,
  water,
  rations,
};
