// What the standings and the statistics have in common.
import { html, type TemplateResult } from 'lit';
import { capitalize, formatNumber, percent } from '../../../engine/core/words.ts';
import type { GameId } from '../../../engine/games.ts';
import type { PlayerRecord, Score } from '../../../preload/calls/players.ts';
import { cardOfGame } from '../../games/index.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { rivalName } from '../../ui/players/words.ts';

export function gameSection(game: GameId, note: string, content: TemplateResult): unknown {
  const card = cardOfGame(game);
  const name = card?.matches[game];
  return (
    card &&
    html`<section
      class="card stack tinted"
      aria-label=${[name, note].filter(Boolean).join(', ')}
      .style=${vars({ hue: card.hue })}
    >
      <div class="row">
        <h2>${icon(card.icon)} ${name}</h2>
        <p class="soft small">${note}</p>
      </div>
      <div class="figures">${content}</div>
    </section>`
  );
}

export const played = ({ won, drawn, lost }: Score): number => won + drawn + lost;

export const scoreHeadings = html`<th>Won</th>
  <th>Drawn</th>
  <th>Lost</th>`;

export function scoreCells({ won, drawn, lost }: Score): TemplateResult[] {
  return [won, drawn, lost].map((count) => html`<td>${formatNumber(count)}</td>`);
}

/** A player's results against each opponent. */
export function headToHead(heading: string, { against }: PlayerRecord): TemplateResult {
  const share = (score: Score): string => percent((score.won + score.drawn / 2) / played(score), 0);
  return html`<table>
    <thead>
      <tr>
        <th class="wrap">${heading}</th>
        ${scoreHeadings}
        <th>Share</th>
      </tr>
    </thead>
    <tbody>
      ${against
        .toSorted((a, b) => played(b) - played(a))
        .map(
          (rival) =>
            html`<tr>
              <th scope="row">${rival.isPerson ? rival.name : capitalize(rivalName(rival))}</th>
              ${scoreCells(rival)}
              <td><b>${share(rival)}</b></td>
            </tr>`,
        )}
    </tbody>
  </table>`;
}
