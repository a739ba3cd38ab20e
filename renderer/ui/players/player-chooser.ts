import { css, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { defaultName, sameName } from '../../../engine/core/seats.ts';
import { call, request } from '../bridge.ts';
import { selectField } from '../fields.ts';
import { View } from '../view.ts';
import { askForName, type NameQuestion } from '../name-dialog.ts';
import { chosenPlayer, choosePlayer } from './chosen-player.ts';

const NEWCOMER: NameQuestion<{ name: string }> = {
  heading: 'Who is it?',
  value: '',
  effect: () => ({ action: 'Add player' }),
  save: (name) => call('players.add', { name }),
};

/** Chooses whose statistics or training to show. It fires `choose` with the name, the first time unasked. */
@customElement('dh-player-chooser')
export class PlayerChooser extends View {
  static override styles = css`
    select {
      width: 100%;
      overflow: hidden;
    }
  `;

  /** Whether someone who has not played yet may be named. */
  @property({ type: Boolean }) open = false;
  @state() private names: string[] = [];
  @state() private name = '';

  override async firstUpdated(): Promise<void> {
    const { names, former } = await request('players.names', null);
    const last = chosenPlayer();
    const change = former.find(({ was }) => sameName(was, last));
    const now = change ? change.now : last;
    if (change) choosePlayer(now ?? '');
    this.names = names;
    this.show(names.find((name) => sameName(name, now ?? '')) ?? names[0] ?? defaultName());
  }

  private show(name: string): void {
    if (!this.names.includes(name)) this.names = [name, ...this.names];
    this.name = name;
    this.emit('choose', name);
  }

  private async choose(chosen: string | null): Promise<void> {
    const name = chosen ?? (await askForName(NEWCOMER))?.name;
    this.requestUpdate();
    if (name === undefined) return;
    choosePlayer(name);
    this.show(this.names.find((known) => sameName(known, name)) ?? name);
  }

  override render(): TemplateResult {
    const options = this.names.map((name) => ({ value: name, content: name }));
    return selectField<string | null>({
      label: 'Player',
      value: this.name,
      options: this.open ? [...options, { value: null, content: 'Someone new…' }] : options,
      change: (name) => void this.choose(name),
    });
  }
}
