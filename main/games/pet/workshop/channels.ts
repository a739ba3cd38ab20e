import { z } from 'zod';
import { machineSchema, typedRowSchema, withRow } from '../../../../engine/pet/workshop/edit.ts';
import { TRIAL_MOVES } from '../../../../engine/pet/workshop/trial.ts';
import type { WorkshopCalls } from '../../../../preload/games/pet-workshop.ts';
import type { Context } from '../../../context.ts';
import { changesOf, type Channels } from '../../../ipc/channel.ts';
import { formatSchema, saveExport } from '../export/save.ts';
import { Workshop } from './workshop.ts';

export function workshopChannels({ data, desktop }: Context): Channels<WorkshopCalls> {
  const workshop = new Workshop(data);
  const channel = changesOf(() => workshop.view);

  return {
    'petWorkshop.get': { input: z.null(), run: () => workshop.view },
    'petWorkshop.setMachine': channel(z.strictObject({ machine: machineSchema }), ({ machine }) =>
      workshop.change(machine),
    ),
    'petWorkshop.setRow': channel(
      z.strictObject({ index: z.int().min(0).nullable(), row: typedRowSchema }),
      ({ index, row }) => workshop.change(withRow(workshop.machine, index, row)),
    ),
    'petWorkshop.undo': channel(z.null(), () => workshop.undo()),
    'petWorkshop.move': channel(z.strictObject({ move: z.enum(TRIAL_MOVES) }), ({ move }) => workshop.move(move)),
    'petWorkshop.check': { input: z.null(), run: () => workshop.check() },
    'petWorkshop.showStory': channel(z.null(), () => workshop.showStory()),
    'petWorkshop.export': {
      input: z.strictObject({ format: formatSchema }),
      run: ({ format }) => saveExport(desktop, workshop.subject, format),
    },
  };
}
