import type { MenuCommand } from '../../../preload/calls/app.ts';

export const POKEMON_MENU: MenuCommand[] = [{ id: 'pokemon.open-replays', label: 'Open Showdown replays…' }];
