import { z } from 'zod';
import { defaultName } from '../../../engine/core/seats.ts';
import { playerName } from '../../../engine/core/text.ts';
import { actionSchema, optionsSchema } from '../../../engine/pig/model.ts';
import { EXERCISES_A_DAY } from '../../../engine/pig/training/model.ts';
import type { PigCalls } from '../../../preload/games/pig.ts';
import type { Channels } from '../../ipc/channel.ts';
import { whoseSchema } from '../../players/channels.ts';
import { utcOffsetSchema } from '../../players/days.ts';
import type { Shared } from '../../shared.ts';
import { diagnosisOf } from './diagnosis.ts';
import { headStartsFor } from './past-play.ts';
import { Training } from './training.ts';

const trainee = z.strictObject({ player: playerName(defaultName(0)), utcOffset: utcOffsetSchema });

export function pigChannels(shared: Shared): Channels<PigCalls> {
  const training = new Training(shared);
  return {
    'pig.training': { input: trainee, run: ({ player, utcOffset }) => training.on(player, utcOffset) },
    'pig.answer': {
      input: trainee.extend({
        day: z.int(),
        index: z.int().min(0).lt(EXERCISES_A_DAY),
        answer: actionSchema.shape.type,
      }),
      run: ({ player, utcOffset, day, index, answer }) => training.answer(player, utcOffset, day, index, answer),
    },
    'pig.headStarts': {
      input: whoseSchema.pick({ ticket: true }).extend({ options: optionsSchema }),
      run: ({ ticket, options }) => shared.tickets.watch(ticket, (watch) => headStartsFor(shared, options, watch)),
    },
    'pig.diagnosis': {
      input: whoseSchema,
      run: ({ ticket, ...whose }) => shared.tickets.watch(ticket, (watch) => diagnosisOf(shared, whose, watch)),
    },
  };
}
