// Apart from `index.ts`, because the menu is built before any game is loaded.
import type { MenuCommand } from '../../preload/calls/app.ts';
import { PARTY_MENU } from './party/menu.ts';
import { POKEMON_MENU } from './pokemon/menu.ts';

/** The games' own items in the File menu. */
export const GAME_MENU: MenuCommand[] = [...PARTY_MENU, ...POKEMON_MENU];
