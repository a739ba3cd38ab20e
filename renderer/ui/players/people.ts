// The players as every screen knows them. Screens go by name, which no two players share.
import { chosen, lookFromName, type Look } from '../../../cast/look.ts';
import { sameName } from '../../../engine/core/seats.ts';
import type { KnownPeople } from '../../../preload/calls/players.ts';
import { call, listen } from '../bridge.ts';
import { Store } from '../store.ts';

export const people = new Store<KnownPeople>({ looks: [], table: [] });

listen('people', (known) => people.set(known));

/** Settles once `people` holds what is saved. */
export const peopleLoaded = call('players.people', null).then((answer) => {
  if (answer.ok) people.set(answer.value);
});

/** A match keeps the names that it was played under, so a former name still finds its player. */
export function playerLook(name: string): Look {
  const { looks } = people.value;
  const found =
    looks.find((person) => sameName(person.name, name)) ??
    looks.find(({ formerNames }) => formerNames.some((former) => sameName(former, name)));
  return found?.look ?? lookFromName(name);
}

/** As `#rrggbb`. */
export const playerColour = (name: string): string => chosen(playerLook(name), 'clothes').colour;

/** Who a lobby starts with; nobody, unless someone has said who is playing. */
export const atTheTable = (): string[] => people.value.table;
