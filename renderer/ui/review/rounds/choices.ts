// A side's choices, each with its chance of winning and its share of the best mix. The review and the hint show it.
import { css, html, type TemplateResult } from 'lit';
import type { Choice } from '../../../../engine/core/review-model.ts';
import { percent } from '../../../../engine/core/words.ts';
import { vars } from '../../format.ts';

/** A smaller share would show as 0%. */
const LEAST_SHARE = 0.005;

export const choiceStyles = css`
  .choices {
    table-layout: fixed;
  }
  .choices :is(th, td) {
    padding: 1px 3px;
    border: 0;
  }
  .choices :is(td, thead th + th) {
    width: 3.7em;
    text-align: end;
    white-space: nowrap;
  }
  .choices tbody th {
    font-weight: 450;
  }
  .choices .mixed :is(th, td) {
    font-weight: 700;
  }
  .choices .share {
    background: linear-gradient(to left, var(--accent-soft) calc(var(--share) * 100%), transparent 0);
  }
  .choices .played {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
    border-radius: 5px;
  }
  .choices .tag {
    flex: none;
    font-size: 0.85em;
    font-weight: 700;
  }
`;

export function choicesTable(
  heading: string,
  choices: (Choice & { share: number })[],
  tagFor: (index: number) => TemplateResult | undefined = () => undefined,
): TemplateResult {
  const rows = choices
    .map((choice, index) => ({ ...choice, tag: tagFor(index) }))
    .sort((a, b) => Math.round(100 * b.share) - Math.round(100 * a.share) || b.chance - a.chance);
  return html`<table class="choices small">
    <thead>
      <tr>
        <th class="clip">${heading}</th>
        <th>To win</th>
        <th title="How often to make this choice">Mix</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ label, chance, share, tag }) =>
          html`<tr class="${share >= LEAST_SHARE ? 'mixed' : ''} ${tag ? 'played' : ''}">
            <th scope="row" title=${label}>
              <span class="row tight"><span class="clip">${label}</span>${tag}</span>
            </th>
            <td class="number">${percent(chance, 0)}</td>
            <td class="number share" .style=${vars({ share })}>${share >= LEAST_SHARE ? percent(share, 0) : ''}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
