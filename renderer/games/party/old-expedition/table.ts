import { html } from 'lit';
import type { ExpeditionTypes } from '../../../../engine/party/old-expedition/types.ts';
import type { Table } from '../../../ui/match/table.ts';
import { cue } from '../battle/cues.ts';
import { apply } from '../battle/events.ts';
import '../battle/hand-over.ts';
import { offerToSave } from '../battle/table.ts';
import { isBattleEvent } from './board.ts';

export const oldExpeditionTable: Table<ExpeditionTypes> = {
  board: (stage) => html`<dh-expedition-board .stage=${stage}></dh-expedition-board>`,
  apply: (view, event) => (isBattleEvent(event) ? apply(view, event) : view),
  cue: (event) =>
    isBattleEvent(event) ? cue(event) : event.type === 'reward' ? { ms: 250, sound: 'gain' } : { ms: 0 },
  aside: ({ view, controls }) =>
    html`${controls && !view.camp ? html`<dh-hand-over .controls=${controls}></dh-hand-over>` : ''}`,
  giveUpNote: 'The expedition ends here. The party keeps its wounds, its potions and all that it has gained.',
  afterwards: offerToSave,
  retired: true,
  lobby: ['party', 'expedition'],
};
