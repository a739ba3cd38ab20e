// Earlier releases knew a player by name alone, and dated each change of name. This says whom those names meant.
import { nameKey, sameName } from '../../engine/core/seats.ts';

export interface NameChange {
  id: string;
  at: number;
  from: string;
  /** Null removed the player. */
  to: string | null;
}

/** The id of the first player to have a name. It follows from the name, so old matches need no rewriting. */
export const firstHolderOf = (name: string): string => `first:${nameKey(name)}`;

/** Who each change's player was after all of them. A removed player has the id of their removal, as Recently deleted does. */
function outcomesOf(changes: NameChange[]): { id: string; name: string; isRemoved: boolean }[] {
  const lastFor = (index: number): NameChange => {
    const { to } = changes[index];
    const next = changes.findIndex(({ from }, later) => later > index && to !== null && sameName(from, to));
    return next < 0 ? changes[index] : lastFor(next);
  };
  return changes.map((_change, index) => {
    const { id, from, to } = lastFor(index);
    return to === null ? { id, name: from, isRemoved: true } : { id: firstHolderOf(to), name: to, isRemoved: false };
  });
}

export function peopleAfter(changes: NameChange[]): { id: string; name: string; formerNames: string[] }[] {
  const outcomes = outcomesOf(changes);
  return [...new Map(outcomes.map((person) => [person.id, person])).values()].map((person) => ({
    ...person,
    formerNames: changes.filter((_change, index) => outcomes[index].id === person.id).map(({ from }) => from),
  }));
}

/** Gives the id of whoever used a name at a time. */
export function earlierHolders(changes: NameChange[]): (name: string, time: number) => string {
  const holders = new Map<string, { until: number; id: string }[]>();
  outcomesOf(changes).forEach(({ id }, index) => {
    const first = firstHolderOf(changes[index].from);
    holders.set(first, [...(holders.get(first) ?? []), { until: changes[index].at, id }]);
  });
  return (name, time) => {
    const first = firstHolderOf(name);
    return holders.get(first)?.find(({ until }) => until >= time)?.id ?? first;
  };
}
