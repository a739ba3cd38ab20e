import { html, type TemplateResult } from 'lit';
import type { Advice, ExpeditionTypes } from '../../../engine/expedition/types.ts';
import type { Stage, Table } from '../../ui/match/table.ts';
import { startMatch } from '../../ui/match/options-form.ts';
import './choice.ts';
import './ending.ts';
import { cue } from './cues.ts';
import { apply, keepsChoice } from './events.ts';
import './fight/fight.ts';
import { detailsOf } from './findings.ts';
import './hint.ts';
import './map.ts';
import { EXPEDITION } from './id.ts';

function board(stage: Stage<ExpeditionTypes>, advice?: Advice): TemplateResult {
  switch (stage.outcome ? 'end' : stage.view.scene.type) {
    case 'map':
      return html`<dh-expedition-map .stage=${stage}></dh-expedition-map>`;
    case 'fight':
      return html`<dh-expedition-fight .stage=${stage} .advice=${advice}></dh-expedition-fight>`;
    case 'choice':
      return html`<dh-expedition-choice .stage=${stage} .advice=${advice}></dh-expedition-choice>`;
    case 'end':
      return html`<dh-expedition-ending .stage=${stage}></dh-expedition-ending>`;
  }
}

function nextTierButton({ view, options }: Stage<ExpeditionTypes>): TemplateResult {
  const tier = view.earned.nextTier;
  if (!tier || options.daily) return html``;
  return html`<button class="primary gold" @click=${() => startMatch(EXPEDITION, { ...options, tier, seed: null })}>
    Set out at tier ${tier}
  </button>`;
}

export const expeditionTable: Table<ExpeditionTypes> = {
  board,
  apply,
  cue,
  keepsChoice,
  aside: (stage) => html`${stage.controls ? html`<dh-expedition-hint .stage=${stage}></dh-expedition-hint>` : ''}`,
  findings: (shown) => html`<dh-expedition-findings .shown=${shown}></dh-expedition-findings>`,
  reviewBoard: (stage, shown) =>
    board(stage, detailsOf(shown).lapses.find(({ revision }) => revision === shown.revision)?.better),
  afterwards: nextTierButton,
  giveUpNote: 'The expedition ends here. It earns experience only as far as the last boss that was beaten.',
  lobby: ['party', 'expedition'],
};
