import { css, html, type TemplateResult } from 'lit';
import type { Grade } from '../../../engine/core/review-model.ts';

/** The marks that chess players use, so that colour is not the only sign. */
const GRADE_MARKS: Record<Grade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export const markStyles = css`
  .mark {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 19px;
    height: 19px;
    border: 1.5px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.66rem;
    font-weight: 800;
    line-height: 1;
  }
  .mark.inaccuracy {
    background: #2b62a8;
    color: #fff;
  }
  .mark.mistake {
    background: var(--gold);
    color: var(--on-gold);
  }
  .mark.blunder {
    background: #b92d24;
    color: #fff;
  }
  .mark.theirs {
    border-radius: 2px;
    border-color: var(--ink);
    background: var(--paper);
    color: var(--ink);
  }
  .mark.luck {
    border-radius: 5px;
  }
  .mark::before {
    content: attr(data-sign);
  }
`;

/** The viewpoint's own are round and filled; the opponent's are square and hollow. */
export function gradeMark(grade: Grade, isOwn = true): TemplateResult {
  return html`<span
    class="mark ${grade} ${isOwn ? '' : 'theirs'}"
    data-sign=${GRADE_MARKS[grade]}
    aria-hidden="true"
  ></span>`;
}

export function luckMark(luck: number): TemplateResult {
  return html`<span class="mark luck" data-sign=${luck > 0 ? '▲' : '▼'} aria-hidden="true"></span>`;
}
