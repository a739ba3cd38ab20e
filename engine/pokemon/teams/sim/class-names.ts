import { Dex, type Battle } from '@pkmn/sim';

let pinned = false;

/** The simulator saves each reference under the name of its class, and a bundler renames classes. */
export function pinClassNames(battle: Battle): void {
  if (pinned) return;
  pinned = true;
  const { Ability, Condition, Item, Move, Species } = Dex;
  const classes = {
    Battle: battle.constructor,
    Field: battle.field.constructor,
    Side: battle.p1.constructor,
    Pokemon: battle.p1.pokemon[0].constructor,
    ...{ Ability, Condition, Item, Move, Species },
  };
  for (const [value, type] of Object.entries(classes)) Object.defineProperty(type, 'name', { value });
}
