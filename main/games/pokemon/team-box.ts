import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal, unwrap } from '../../../engine/core/result.ts';
import { readName, tidy } from '../../../engine/core/text.ts';
import { teamSchema, type Team } from '../../../engine/pokemon/teams/team.ts';
import { writeTeams } from '../../../engine/pokemon/teams/text/write.ts';
import type { SavedTeam, TeamAt, TeamDraft } from '../../../preload/games/teams.ts';
import type { Context } from '../../context.ts';
import { Document } from '../../storage/document.ts';
import type { Bin } from '../../storage/trash.ts';

export const savedTeamSchema = z.strictObject({
  id: z.string(),
  revision: z.int(),
  ...teamSchema.shape,
});

const deletedSchema = z.object({ team: savedTeamSchema, index: z.int() });
type Deleted = z.infer<typeof deletedSchema>;

const nameOf = (typed: string): string => unwrap(readName(tidy(typed) === '' ? 'Unnamed team' : typed));

const newTeam = (draft: Team): SavedTeam => ({
  ...draft,
  id: randomUUID(),
  revision: 0,
  name: nameOf(draft.name),
});

/** The Pokémon teams that the player keeps. */
export class TeamBox {
  private readonly document: Document<SavedTeam[]>;
  private readonly deleted: Bin<Deleted>;

  constructor({ data, trash }: Context) {
    this.deleted = trash.bin({
      name: 'team',
      title: 'Team',
      schema: deletedSchema,
      putBack: (kept) => this.putBack(kept),
    });
    this.document = new Document(data, {
      name: 'teams',
      title: 'teams',
      schema: z.array(savedTeamSchema),
      empty: [],
      // The second format lets a team keep the name of its Showdown format.
      migrations: [(older) => older],
    });
  }

  get teams(): SavedTeam[] {
    return this.document.value;
  }

  create(draft: TeamDraft): void {
    this.document.write([...this.teams, newTeam(draft)]);
  }

  /** Adds those that are not here yet, in one write, and gives the saved team for each. */
  admit(drafts: Team[]): SavedTeam[] {
    const known = new Map(this.teams.map((team) => [writeTeams([team]), team]));
    const added: SavedTeam[] = [];
    const saved = drafts.map((draft) => {
      const text = writeTeams([draft]);
      const team = known.get(text) ?? newTeam(draft);
      if (!known.has(text)) added.push(team);
      known.set(text, team);
      return team;
    });
    if (added.length > 0) this.document.write([...this.teams, ...added]);
    return saved;
  }

  update(team: TeamAt & TeamDraft): void {
    const index = this.indexAt(team);
    const revised = { ...this.teams[index], ...team, name: nameOf(team.name), revision: team.revision + 1 };
    this.document.write(this.teams.with(index, revised));
  }

  delete(at: TeamAt): void {
    const index = this.indexAt(at);
    const team = this.teams[index];
    this.deleted.discard({ id: team.id, name: team.name, kept: { team, index } }, () =>
      this.document.write(this.teams.toSpliced(index, 1)),
    );
  }

  undelete(id: string): void {
    this.deleted.restore(id);
  }

  private putBack({ team, index }: Deleted): void {
    if (this.teams.some(({ id }) => id === team.id))
      throw new Refusal('present', `${team.name} is already among your teams.`);
    this.document.write(this.teams.toSpliced(index, 0, team));
  }

  private indexAt({ id, revision }: TeamAt): number {
    const index = this.teams.findIndex((team) => team.id === id);
    if (index < 0) throw new Refusal('no-team', 'That team is no longer among your teams.');
    const team = this.teams[index];
    if (team.revision !== revision) throw new Refusal('stale', `${team.name} has changed since that was chosen.`);
    return index;
  }
}
