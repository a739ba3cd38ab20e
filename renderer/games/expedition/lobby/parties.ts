// The parties that are dealt: three ready ones to choose from, and the daily road's.
import { css, html, type TemplateResult } from 'lit';
import type { HeroView, RelicView } from '../../../../engine/expedition/view/party.ts';
import type { DailyScore } from '../../../../preload/games/expedition.ts';
import { copyText } from '../../../ui/bridge.ts';
import { portraitOf } from '../../../ui/cast/figure.ts';
import { icon } from '../../../ui/icon.ts';
import { figureOf } from '../figures.ts';
import { skillTip } from '../hero-card.ts';
import { RELIC_ICONS } from '../icons/relics.ts';
import { withTerms } from '../tips.ts';

export const partyStyles = css`
  .dealt {
    display: grid;
    gap: 0.35em;
    margin-inline: 0.6em;
  }
  .dealt > button {
    --figure: 3.4em;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3em;
    padding: 0.2em 0.5em;
    border: 0.2em solid transparent;
    font-weight: 450;
    line-height: 1.15;
    text-align: start;
    white-space: normal;
  }
  .dealt > button[aria-pressed='true'] {
    border-color: var(--gold);
  }
  .member {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .member small {
    display: block;
  }
  .daily p {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .daily p > .icon {
    flex: none;
    font-size: 2em;
  }
`;

function member(hero: HeroView): TemplateResult {
  const abilities = hero.skills.slice(1);
  return html`<span class="member" data-tip=${abilities.map(skillTip).join('\n')}>
    ${portraitOf(figureOf(hero))}
    <span
      ><b>${hero.name}</b><small>${hero.class}, ${hero.hp} health</small
      ><small>${abilities.map(({ name }) => name).join(', ')}</small></span
    >
  </span>`;
}

export function dealtParties(parties: HeroView[][], chosen: number, choose: (party: number) => void): TemplateResult {
  return html`<div class="dealt" role="group" aria-label="Ready parties">
    ${parties.map((heroes, party) => html`<button aria-pressed=${party === chosen} @click=${() => choose(party)}>${heroes.map(member)}</button>`)}
  </div>`;
}

export function dailyBoard({ id, name, text, price }: RelicView, scores: DailyScore[]): TemplateResult {
  return html`<div class="daily stack tight">
    <p>
      ${icon(RELIC_ICONS[id])}<span><b>${name}.</b> ${withTerms(`${text} ${price}`)}</span>
    </p>
    <p class="small" ?hidden=${scores.length > 0}>
      Everyone has this road and party today. Each player’s first run counts.
    </p>
    <ol class="row" aria-label="Today’s scores" ?hidden=${scores.length === 0}>
      ${scores.map(
        ({ name, score, line, coached }) =>
          html`<li>
            <b>${name}</b> ${score} points${coached ? ', helped' : ''}
            <button class="small" aria-label="Copy ${name}’s result" @click=${() => copyText(line, 'The result')}>
              Copy
            </button>
          </li>`,
      )}
    </ol>
  </div>`;
}
