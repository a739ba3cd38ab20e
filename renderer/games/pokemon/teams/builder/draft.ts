import type { ReactiveControllerHost } from 'lit';
import type { SavedTeam, TeamDraft } from '../../../../../preload/games/teams.ts';
import { savedTeams } from '../store.ts';

/** A team being edited. Every change is saved, in order; one that could not be is sent again with the next. */
export class Draft {
  value: TeamDraft;
  /** Why the last change is not on disk, if it is not. */
  error = '';
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost,
    public saved: SavedTeam,
  ) {
    this.value = { name: saved.name, members: saved.members };
  }

  change(changes: Partial<TeamDraft>): void {
    const value = (this.value = { ...this.value, ...changes });
    this.saving = this.saving.then(() => (value === this.value ? this.save() : undefined));
    this.host.requestUpdate();
  }

  /** Whether every change so far is on disk. */
  async isSafe(): Promise<boolean> {
    await this.saving;
    return this.error === '';
  }

  private async save(): Promise<void> {
    const { id, revision } = this.saved;
    const result = await savedTeams.call('teams.update', { id, revision, ...this.value });
    this.error = result.ok ? '' : result.error.message;
    if (result.ok) this.saved = result.value.find((team) => team.id === id) ?? this.saved;
    this.host.requestUpdate();
  }
}
