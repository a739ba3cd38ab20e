// What a sheet's items and notes share: either list can have thousands of lines.
import { css, html } from 'lit';
import { plural } from '../../../../engine/core/words.ts';

export const PAGE = 100;

export const ruledListStyles = css`
  ul {
    max-height: 36vh;
    overflow-y: auto;
  }
  li.row {
    gap: 2px;
    padding: 1px 3px;
    border-bottom: 1px solid var(--line);
  }
`;

export function showMore(total: number, shown: number, show: (count: number) => void): unknown {
  if (total <= shown) return '';
  return html`<button class="small" @click=${() => show(shown * 4)}>
    Show more (${plural(total - shown, 'other')})
  </button>`;
}
