import { z } from 'zod';
import { seededDice } from '../../../../engine/core/dice.ts';
import { Refusal, unwrap } from '../../../../engine/core/result.ts';
import { notesSchema, rest } from '../../../../engine/party/character.ts';
import { createStarterParty } from '../../../../engine/party/create.ts';
import { editCharacter, editSchema } from '../../../../engine/party/edit.ts';
import { addItem, putBack, removeItem, useItem } from '../../../../engine/party/inventory.ts';
import { withNotes } from '../../../../engine/party/notes.ts';
import { followRecipe, recipeSchema } from '../../../../engine/party/recipe.ts';
import { readCharacterName } from '../../../../engine/party/sheet/names.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { RosterCalls } from '../../../../preload/games/roster.ts';
import { changesOf, type Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import { lookSchema } from '../../../storage/look.ts';
import { presentState } from './present-state.ts';
import type { Roster } from './roster.ts';

const id = z.string();
const at = z.strictObject({ id, revision: z.int() });
const item = z.string();

const count = z.int().min(1);
const whole = z.int().min(0);

export function rosterChannels({ newSeed, desktop, matches }: Shared, roster: Roster): Channels<RosterCalls> {
  const channel = changesOf(() => roster.view());
  return {
    'roster.get': channel(z.null(), () => undefined),
    'roster.create': channel(recipeSchema, (recipe) => roster.add([followRecipe(recipe)])),
    'roster.createStarters': channel(z.null(), () => roster.add(createStarterParty(newSeed()))),
    'roster.rename': channel(at.extend({ name: z.string() }), ({ name, ...who }) =>
      roster.edit(who, (character) => ({ ...character, name: unwrap(readCharacterName(name)) })),
    ),
    'roster.edit': channel(at.extend({ edit: editSchema }), ({ edit, ...who }) =>
      roster.edit(who, (character) => unwrap(editCharacter(character, edit))),
    ),
    'roster.setLook': channel(z.strictObject({ id, look: lookSchema }), ({ id, look }) => roster.setLook(id, look)),
    'roster.duplicate': channel(at, (who) => {
      const original = roster.findAt(who);
      roster.addCopy(original, presentState(matches, original));
    }),
    'roster.delete': channel(at, (who) => roster.delete(who)),
    'roster.undelete': channel(z.strictObject({ id }), ({ id }) => roster.undelete(id)),
    'roster.addItem': channel(at.extend({ item, count: z.number() }), ({ item, count, ...who }) =>
      roster.edit(who, (character) => unwrap(addItem(character, item, count))),
    ),
    'roster.removeItem': channel(at.extend({ item, count }), ({ item, count, ...who }) =>
      roster.edit(who, (character) => unwrap(removeItem(character, item, count))),
    ),
    'roster.useItem': channel(at.extend({ item }), ({ item, ...who }) =>
      roster.edit(who, (character) => unwrap(useItem(character, item, seededDice(newSeed())))),
    ),
    'roster.putBack': channel(
      z.strictObject({ id, item, count, place: whole, healed: z.strictObject({ from: whole, to: whole }).optional() }),
      ({ id, item, count, place, healed }) =>
        roster.edit(roster.find(id), (character) => ({
          ...unwrap(putBack(character, item, count, place)),
          hp: character.hp === healed?.to ? Math.min(healed.from, character.hp) : character.hp,
        })),
    ),
    'roster.giveItem': channel(
      at.extend({ item, count: z.number(), to: id, place: whole.default(LIMITS.itemKinds) }),
      ({ item, count, to, place, ...who }) => {
        const giver = roster.findFree(roster.findAt(who).id);
        const taker = roster.findFree(to);
        if (giver === taker) throw new Refusal('illegal', 'Choose someone else to take it.');
        const after = {
          [taker.id]: unwrap(putBack(taker.character, item, count, place)),
          [giver.id]: unwrap(removeItem(giver.character, item, count)),
        };
        roster.revise([giver.id, taker.id], ({ id }) => ({ character: after[id] }));
      },
    ),
    'roster.setNotes': channel(at.extend({ notes: notesSchema }), ({ notes, ...who }) =>
      roster.edit(who, (character) => unwrap(withNotes(character, notes))),
    ),
    'roster.rest': channel(z.strictObject({ ids: z.array(id).min(1) }), ({ ids }) =>
      roster.revise(
        ids.map((id) => roster.findFree(id).id),
        ({ character }) => ({ character: rest(character) }),
      ),
    ),
    'roster.place': channel(z.strictObject({ id, place: whole.nullable() }), ({ id, place }) =>
      roster.place(id, place),
    ),
    'roster.setParty': channel(z.strictObject({ ids: z.array(id).max(LIMITS.party) }), ({ ids }) =>
      roster.setParty(ids),
    ),
    'roster.savePdf': {
      input: z.strictObject({ ids: z.array(id).min(1).max(LIMITS.party) }),
      async run({ ids }) {
        const characters = ids.map((id) => ({ ...presentState(matches, roster.find(id)), look: roster.find(id).look }));
        // The fonts are large, and few runs of the app need them.
        const { saveCharactersPdf } = await import('../print/save.ts');
        return saveCharactersPdf(desktop, characters);
      },
    },
  };
}
