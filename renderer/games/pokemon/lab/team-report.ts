// What a team test has found so far.
import { css, html, type TemplateResult } from 'lit';
import { percent, plural } from '../../../../engine/core/words.ts';
import type { Rate, TestReport, VersionReport } from '../../../../engine/pokemon/teams/lab/model.ts';
import { vars } from '../../../ui/format.ts';

export const reportStyles = css`
  .interval {
    position: relative;
    height: 22px;
    border-radius: 11px;
    background: linear-gradient(90deg, transparent 49.9%, var(--edge) 0 50.1%, transparent 0), var(--sunken);
    outline: 1px solid var(--line);
  }
  .interval > * {
    position: absolute;
    inset-block: 0;
    forced-color-adjust: none;
  }
  .band {
    left: calc(var(--low) * 100%);
    right: calc(100% - var(--high) * 100%);
    border-radius: 11px;
    background: var(--accent);
    opacity: 0.4;
  }
  .needle {
    left: calc(var(--rate) * 100% - 2px);
    width: 4px;
    background: var(--accent);
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(320px, 40%), 100%), 1fr));
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
  caption {
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 2px 4px;
    font-size: var(--text-s);
  }
  tbody th {
    font-weight: 450;
    overflow-wrap: anywhere;
  }
  td,
  thead th + th {
    text-align: end;
    white-space: nowrap;
  }
`;

const interval = ({ low, high }: Rate): string => `${percent(low, 0)} to ${percent(high, 0)}`;

function table(caption: string, headings: string[], rows: string[][]): TemplateResult {
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th>${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, ...figures]) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${figures.map((figure) => html`<td>${figure}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function renderRate({ overall }: VersionReport): TemplateResult {
  const { name, winRate, low, high, battles } = overall;
  return html`<div class="stack tight">
    <h2 class="wrap">${name} wins ${percent(winRate, 0)}</h2>
    <div class="interval" aria-hidden="true" .style=${vars({ low, high, rate: winRate })}>
      <span class="band"></span><span class="needle"></span>
    </div>
    <p class="small soft">After ${plural(battles, 'battle')}, its true rate is very likely ${interval(overall)}.</p>
  </div>`;
}

function renderDetails({ overall, rivals, leads, threats, members }: VersionReport): TemplateResult {
  const rates = (listed: Rate[]): string[][] =>
    listed.map((rate) => [rate.name, percent(rate.winRate, 0), interval(rate)]);
  const deeds = members.map(({ name, damage, knockouts, statuses }) => [
    name,
    damage.toFixed(1),
    knockouts.toFixed(1),
    statuses.toFixed(1),
  ]);
  return html`<section class="stack tight" aria-label="Findings for ${overall.name}">
    <h3 class="eyebrow wrap">${overall.name}</h3>
    <div class="tables">
      ${table('Its worst rivals', ['Rival', 'You win', 'Likely range'], rates(rivals))}
      ${table('Its leads, the best first', ['Lead', 'You win', 'Likely range'], rates(leads))}
      ${table(
        'The attacks that cost it most Pokémon',
        ['Attack', 'Of all knockouts'],
        threats.map(({ name, share }) => [name, percent(share, 0)]),
      )}
      ${table(`In an average battle, ${members[0].name} does least`, ['Pokémon', 'Health bars taken', 'Knockouts', 'Statuses'], deeds)}
    </div>
  </section>`;
}

function comparison({ gain, versions }: TestReport): string {
  if (!gain) return '';
  const [worse, better] = (gain.mean > 0 ? versions : versions.toReversed()).map(({ overall }) => overall.name);
  const figure = `${Math.round(100 * Math.abs(gain.mean))} more battles in 100, give or take ${Math.round(100 * gain.margin)}`;
  if (gain.margin === 0 && gain.mean === 0) return 'Every battle has gone the same way for both.';
  return Math.abs(gain.mean) > gain.margin
    ? `${better} is better than ${worse}. It wins ${figure}.`
    : `It is too close to call. ${better} wins ${figure}.`;
}

export function renderReport(report: TestReport, isRunning: boolean): TemplateResult {
  const { versions, skipped } = report;
  return html`<div class="stack">
    ${versions.map(renderRate)}
    ${isRunning || !report.gain ? '' : html`<p class="wrap"><b>${comparison(report)}</b></p>`}
    ${skipped.length > 0 ? html`<p class="small wrap">Left out, since they cannot battle: ${skipped.join('; ')}.</p>` : ''}
    ${isRunning ? '' : versions.map(renderDetails)}
  </div>`;
}
