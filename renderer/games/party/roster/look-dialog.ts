import { html } from 'lit';
import { heroFigure } from '../../../../cast/heroes.ts';
import type { Look } from '../../../../cast/look.ts';
import type { RosterEntry } from '../../../../preload/games/roster.ts';
import '../../../ui/cast/look-picker.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { vars } from '../../../ui/format.ts';
import { roster } from './store.ts';

export async function changeLook({ id, character, look }: RosterEntry): Promise<void> {
  let chosen = look;
  const isKept = await showDialog<boolean>(
    (close) =>
      html`<dh-dialog
        heading="${character.name}’s look"
        .style=${vars({ width: '680px' })}
        @close=${() => close(false)}
      >
        <dh-look-picker
          .look=${look}
          .draw=${(look: Look) => heroFigure({ ...character, look })}
          @look=${({ detail }: CustomEvent<Look>) => (chosen = detail)}
        ></dh-look-picker>
        <button slot="actions" @click=${() => close(false)}>Cancel</button>
        <button slot="actions" class="primary" autofocus @click=${() => close(true)}>Keep this look</button>
      </dh-dialog>`,
  );
  if (isKept) await roster.change('roster.setLook', { id, look: chosen });
}
