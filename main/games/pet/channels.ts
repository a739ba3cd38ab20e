import { z, type ZodType } from 'zod';
import { Refusal, unwrap } from '../../../engine/core/result.ts';
import { readName } from '../../../engine/core/text.ts';
import { askTrick, feed, setToy } from '../../../engine/pet/care.ts';
import { trickSchema } from '../../../engine/pet/growth.ts';
import { setPace, step, type Life } from '../../../engine/pet/life.ts';
import { paceSchema } from '../../../engine/pet/pace.ts';
import type { PetCalls, PetsView, StandardView } from '../../../preload/games/pets.ts';
import type { Context } from '../../context.ts';
import type { Channel, Channels } from '../../ipc/channel.ts';
import { formatSchema, saveExport } from './export/save.ts';
import { subjectOfPet } from './export/subject.ts';
import { Household } from './household.ts';
import { Keeper } from './keeper.ts';
import { present, presentStandard } from './present.ts';
import { coatSchema, type Kept } from './saved.ts';
import { workshopChannels } from './workshop/channels.ts';

const who = z.strictObject({ id: z.string() });

function channel<Input>(input: ZodType<Input>, work: (input: Input) => Kept[]): Channel<Input, PetsView> {
  return { input, run: (payload) => present(work(payload)) };
}

function stepPaused(life: Life): Life {
  if (!life.paused) throw new Refusal('not-paused', `Pause ${life.pet.name} to step one tick at a time.`);
  return step(life);
}

export function petChannels(context: Context): Channels<PetCalls> {
  const keeper = new Keeper(context);
  const household = new Household(keeper, context.trash);
  let standard: StandardView | undefined;

  const onLife = <Input extends { id: string }>(
    input: ZodType<Input>,
    revise: (life: Life, input: Input) => Life,
  ): Channel<Input, PetsView> =>
    channel(input, (payload) => household.edit(payload.id, ({ life }) => ({ life: revise(life, payload) })));

  return {
    ...workshopChannels(context),
    'pets.get': channel(z.null(), () => keeper.catchUp()),
    'pets.standard': { input: z.null(), run: () => (standard ??= presentStandard()) },
    'pets.adopt': channel(
      z.strictObject({ name: z.string(), coat: coatSchema, pace: paceSchema.optional() }),
      ({ name, coat, pace = 'classic' }) => household.adopt(unwrap(readName(name)), coat, pace),
    ),
    'pets.release': channel(who, ({ id }) => household.release(id)),
    'pets.unrelease': channel(who, ({ id }) => household.unrelease(id)),
    'pets.setNotify': channel(who.extend({ notify: z.boolean() }), ({ id, notify }) =>
      household.edit(id, () => ({ notify })),
    ),
    'pets.rename': onLife(who.extend({ name: z.string() }), (life, { name }) => ({
      ...life,
      pet: { ...life.pet, name: unwrap(readName(name)) },
    })),
    'pets.feed': onLife(who, feed),
    'pets.setToy': onLife(who.extend({ toy: z.boolean() }), (life, { toy }) => setToy(life, toy)),
    'pets.askTrick': onLife(who.extend({ trick: trickSchema }), (life, { trick }) => askTrick(life, trick)),
    'pets.setPaused': onLife(who.extend({ paused: z.boolean() }), (life, { paused }) => ({ ...life, paused })),
    'pets.setPace': onLife(who.extend({ pace: paceSchema }), (life, { pace }) => setPace(life, pace)),
    'pets.step': onLife(who, stepPaused),
    'pets.dismissMeanwhile': onLife(who, (life) => ({ ...life, absence: null })),
    'pets.export': {
      input: who.extend({ format: formatSchema }),
      run: ({ id, format }) => saveExport(context.desktop, subjectOfPet(household.find(id).life), format),
    },
  };
}
