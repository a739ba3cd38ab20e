// The parts of a review that every game's findings are made of.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { otherSide, type Side } from '../../../engine/core/sides.ts';
import { percent } from '../../../engine/core/words.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';
import { signed } from '../format.ts';
import type { Reviewed } from '../match/table.ts';
import { ownChance } from './moments.ts';

type Row = [label: string, figure: (side: Side) => unknown];

/** The viewpoint first. */
export const sidesOf = ({ viewpoint }: MatchReview): Side[] => [viewpoint, otherSide(viewpoint)];

/** An estimate does not deserve a decimal. */
const digitsOf = ({ exact }: MatchReview): number => (exact ? 1 : 0);

export function sidesTable({ review, seats }: Reviewed, heading: string, rows: Row[]): TemplateResult {
  return html`<table class="sides small" aria-label=${heading}>
    <thead>
      <tr>
        <th>${heading}</th>
        ${sidesOf(review).map((side) => html`<th class="wrap">${seats[side].name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([label, figure]) =>
          html`<tr>
            <th scope="row">${label}</th>
            ${sidesOf(review).map((side) => html`<td class="number">${figure(side)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** How each side came from its opening chance to its result. */
export function accountsTable(shown: Reviewed): TemplateResult {
  const { players, points, decisions } = shown.review;
  const digits = digitsOf(shown.review);
  const end = points[points.length - 1].chance;
  const change = (share: number): string => `${signed(100 * share, digits)}%`;
  const guesses: Row = ['Guesses', (side) => change(players[side].guesses ?? 0)];
  const choices: Row[] = [
    ['Own choices', (side) => change(-players[side].cost)],
    ['Their choices', (side) => change(players[otherSide(side)].cost)],
  ];
  return sidesTable(shown, 'Share of a win', [
    ['At the start', (side) => percent(players[side].opening, digits)],
    ['Luck', (side) => change(players[side].luck)],
    ...(players[0].guesses === undefined ? [] : [guesses]),
    ...(decisions.length === 0 ? [] : choices),
    ['At the end', (side) => html`<b>${percent(side === 0 ? end : 1 - end, digits)}</b>`],
  ]);
}

export function chartTable({ review, seats }: Reviewed): unknown {
  return guard(
    [review],
    () =>
      html`<details>
        <summary>Show the chart as a table</summary>
        <table class="small">
          <thead>
            <tr>
              <th>${review.points[0].label ? 'Before' : 'Step'}</th>
              <th class="clip">${seats[review.viewpoint].name}</th>
            </tr>
          </thead>
          <tbody>
            ${review.points.map(
              ({ revision, chance, label }) =>
                html`<tr>
                  <th scope="row">${label ?? revision}</th>
                  <td>${percent(ownChance(review, chance), digitsOf(review))}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </details>`,
  );
}

export interface Moment {
  mark: TemplateResult;
  title: string;
  text: string;
  isCurrent: boolean;
  open(): unknown;
}

export function momentList(heading: string, moments: Moment[], otherwise: string): TemplateResult {
  const item = ({ mark, title, text, isCurrent, open }: Moment): TemplateResult =>
    html`<li>
      <button class="quiet" aria-current=${isCurrent} @click=${open}>
        ${mark}<span class="grow wrap"><b>${title}</b> ${text}</span>
      </button>
    </li>`;
  return html`<div class="stack tight">
    <h3 class="eyebrow wrap">${heading}</h3>
    ${
      moments.length > 0
        ? html`<ul aria-label=${heading}>
            ${moments.map(item)}
          </ul>`
        : html`<p class="small">${otherwise}</p>`
    }
  </div>`;
}
