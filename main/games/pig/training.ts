import { z } from 'zod';
import { Refusal } from '../../../engine/core/result.ts';
import { actionSchema, type PigAction } from '../../../engine/pig/model.ts';
import { EXERCISES_A_DAY } from '../../../engine/pig/training/model.ts';
import type { TrainingDay } from '../../../preload/games/pig.ts';
import { dayOf, streakOf } from '../../players/days.ts';
import type { Shared } from '../../shared.ts';
import { Document } from '../../storage/document.ts';

/** `at` is the time of its latest answer, under the name `player`. */
const sessionSchema = z.object({
  player: z.string(),
  /** Missing from what earlier releases stored. */
  playerId: z.string().optional(),
  at: z.int(),
  utcOffset: z.int(),
  day: z.int(),
  answers: z.array(actionSchema.shape.type).max(EXERCISES_A_DAY),
});
type Session = z.infer<typeof sessionSchema>;

/** Each player's answers to the positions of each day. */
export class Training {
  private readonly saved: Document<{ sessions: Session[] }>;

  constructor(private readonly shared: Shared) {
    this.saved = new Document(shared.data, {
      name: 'pig-training',
      title: 'Pig training',
      schema: z.object({ sessions: z.array(sessionSchema) }),
      empty: { sessions: [] },
    });
  }

  on(player: string, utcOffset: number, day = this.today(utcOffset)): TrainingDay {
    const answers = this.sessionOf(player, day)?.answers ?? [];
    const done = this.sessionsOf(player).filter(({ answers }) => answers.length === EXERCISES_A_DAY);
    const streak = streakOf(done, { at: this.shared.now(), utcOffset });
    return { day, answers, left: EXERCISES_A_DAY - answers.length, streak };
  }

  answer(player: string, utcOffset: number, day: number, index: number, answer: PigAction['type']): TrainingDay {
    const before = this.sessionOf(player, day);
    const answers = before?.answers ?? [];
    const age = this.today(utcOffset) - day;
    if (Math.abs(age) > 1) throw new Refusal('over', 'That day is over. Open Train again for today’s positions.');
    if (index !== answers.length) throw new Refusal('stale', 'That position has been answered already.');

    const playerId = this.shared.players.idOf(player);
    const session = { player, playerId, at: this.shared.now(), utcOffset, day, answers: [...answers, answer] };
    this.saved.write({ sessions: [...this.saved.value.sessions.filter((other) => other !== before), session] });
    return this.on(player, utcOffset, day);
  }

  private today(utcOffset: number): number {
    return dayOf({ at: this.shared.now(), utcOffset });
  }

  private sessionsOf(name: string): Session[] {
    const { players } = this.shared;
    const wanted = players.findId(name);
    return this.saved.value.sessions.filter(
      ({ player, playerId, at }) => players.people.seated(player, playerId, at)?.id === wanted,
    );
  }

  /** Two players who were merged may both have trained that day. */
  private sessionOf(player: string, day: number): Session | undefined {
    const sessions = this.sessionsOf(player).filter((session) => session.day === day);
    return sessions.sort((a, b) => b.answers.length - a.answers.length).at(0);
  }
}
