import { z, type ZodType } from 'zod';
import { seededDice } from '../../../../engine/core/dice.ts';
import { unwrap } from '../../../../engine/core/result.ts';
import { rest } from '../../../../engine/party/character.ts';
import { createStarterParty } from '../../../../engine/party/create.ts';
import { editCharacter, editSchema } from '../../../../engine/party/edit.ts';
import { addItem, removeItem, useItem } from '../../../../engine/party/inventory.ts';
import { followRecipe, recipeSchema } from '../../../../engine/party/recipe.ts';
import { readCharacterName } from '../../../../engine/party/sheet/names.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { RosterCalls, RosterView } from '../../../../preload/games/roster.ts';
import type { Context } from '../../../context.ts';
import type { Channel, Channels } from '../../../ipc/channel.ts';
import type { Roster } from './roster.ts';

const id = z.string();
const at = z.strictObject({ id, revision: z.int() });
const item = z.string();

export function rosterChannels(
  { newSeed, desktop }: Context,
  roster: Roster,
  settleBattles: () => void,
): Channels<RosterCalls> {
  const channel = <Input>(input: ZodType<Input>, change: (input: Input) => unknown): Channel<Input, RosterView> => ({
    input,
    run(payload) {
      change(payload);
      return roster.view();
    },
  });

  return {
    'roster.get': channel(z.null(), settleBattles),
    'roster.create': channel(recipeSchema, (recipe) => roster.add([followRecipe(recipe)], true)),
    'roster.createStarters': channel(z.null(), () => roster.add(createStarterParty(newSeed()), true)),
    'roster.rename': channel(at.extend({ name: z.string() }), ({ name, ...who }) =>
      roster.edit(who, (character) => ({ ...character, name: unwrap(readCharacterName(name)) })),
    ),
    'roster.edit': channel(at.extend({ edit: editSchema }), ({ edit, ...who }) =>
      roster.edit(who, (character) => unwrap(editCharacter(character, edit))),
    ),
    'roster.duplicate': channel(at, (who) => roster.add([roster.findAt(who).character], false)),
    'roster.delete': channel(at, (who) => roster.delete(who)),
    'roster.undelete': channel(z.strictObject({ id }), ({ id }) => roster.undelete(id)),
    'roster.addItem': channel(at.extend({ item, count: z.number() }), ({ item, count, ...who }) =>
      roster.edit(who, (character) => unwrap(addItem(character, item, count))),
    ),
    'roster.removeItem': channel(at.extend({ item, count: z.int().min(1) }), ({ item, count, ...who }) =>
      roster.edit(who, (character) => unwrap(removeItem(character, item, count))),
    ),
    'roster.useItem': channel(at.extend({ item }), ({ item, ...who }) =>
      roster.edit(who, (character) => unwrap(useItem(character, item, seededDice(newSeed())))),
    ),
    'roster.rest': channel(z.strictObject({ ids: z.array(id).min(1) }), ({ ids }) =>
      roster.revise(
        ids.map((id) => roster.findFree(id).id),
        ({ character }) => ({ character: rest(character) }),
      ),
    ),
    'roster.place': channel(z.strictObject({ id, place: z.int().min(0).nullable() }), ({ id, place }) =>
      roster.place(id, place),
    ),
    'roster.savePdf': {
      input: z.strictObject({ ids: z.array(id).min(1).max(LIMITS.party) }),
      async run({ ids }) {
        const characters = ids.map((id) => roster.find(id).character);
        // The fonts are large, and few runs of the app need them.
        const { savePdf } = await import('../print/save.ts');
        return savePdf(desktop, characters);
      },
    },
  };
}
