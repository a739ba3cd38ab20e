// One score across all the games that those at the table play against each other.
import { z } from 'zod';
import { Refusal } from '../../engine/core/result.ts';
import type { NightScore } from '../../preload/calls/players.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { Document } from '../storage/document.ts';
import type { Players } from './players.ts';

export const goalSchema = z.int().min(1).max(20);

const savedSchema = z.object({
  /** `matches` are in the order in which they began. */
  night: z.object({ goal: goalSchema, matches: z.array(z.string()) }).nullable(),
});

/** The score is worked out from the night's matches each time, so it is right after a crash or a deletion. */
export class GamesNight {
  private readonly saved: Document<z.infer<typeof savedSchema>>;

  constructor(
    data: DataFolder,
    private readonly players: Players,
  ) {
    this.saved = new Document(data, {
      name: 'games-night',
      title: 'games night',
      schema: savedSchema,
      empty: { night: null },
    });
  }

  start(goal: number): void {
    if (this.players.people.table.length < 2) throw new Refusal('too-few', 'A games night needs at least two players.');
    this.saved.write({ night: { goal, matches: [] } });
  }

  end(): void {
    this.saved.write({ night: null });
  }

  /** A new match is part of the night if two or more of the table are in it. Those who sat it out are then next. */
  noteMatch(id: string, personIds: (string | null)[]): void {
    const { night } = this.saved.value;
    const { people } = this.players;
    const playing = people.table.filter((person) => personIds.includes(person.id));
    if (!night || playing.length < 2) return;
    this.saved.write({ night: { ...night, matches: [...night.matches, id] } });
    const waiting = people.table.filter((person) => !playing.includes(person));
    if (waiting.length > 0) people.setTable([...waiting, ...playing].map(({ name }) => name));
  }

  async score(): Promise<NightScore | null> {
    const { night } = this.saved.value;
    const { table } = this.players.people;
    if (!night || table.length < 2) return null;
    const results = await this.players.resultsAmong(night.matches);
    const wins = new Map(table.map(({ id }) => [id, 0]));
    const matches: string[] = [];
    const isWon = (): boolean => Math.max(...wins.values()) >= night.goal;
    for (const { id, seats } of results.sort((a, b) => night.matches.indexOf(a.id) - night.matches.indexOf(b.id))) {
      if (isWon()) break;
      matches.push(id);
      const [first, tied] = seats.filter(({ place }) => place === 1);
      const before = wins.get(first?.personId ?? '');
      if (first?.personId && !tied && before !== undefined) wins.set(first.personId, before + 1);
    }
    const scores = table.map(({ id, name }) => ({ name, wins: wins.get(id) ?? 0 }));
    scores.sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name));
    return { goal: night.goal, scores, matches, isWon: isWon() };
  }
}
