// What is said of a team wherever teams are listed.
import { html, type TemplateResult } from 'lit';
import type { Problem } from '../../../../engine/core/result.ts';
import type { Catalog } from '../../../../engine/pokemon/teams/sim/catalog.ts';
import type { Verdict } from '../../../../engine/pokemon/teams/sim/inspect.ts';
import type { Team } from '../../../../engine/pokemon/teams/team.ts';
import type { TeamsRead } from '../../../../engine/pokemon/teams/text/read.ts';
import '../scene/sprite.ts';

export function spriteOf(catalog: Catalog | undefined, species: string): unknown {
  const entry = catalog?.species.find(({ name }) => name === species);
  return entry ? html`<dh-sprite .number=${entry.number} .types=${entry.types}></dh-sprite>` : '';
}

export const describeNotOu = (reasons: string[]): string =>
  `It can battle here, but is not legal in OU, Showdown’s standard format. ${reasons.join(' ')}`;

export function verdictChip(verdict?: Verdict): TemplateResult | '' {
  if (!verdict) return '';
  const { problems, notOu } = verdict;
  if (problems.length > 0) return html`<b class="small bad" title=${problems[0].message}>Cannot battle</b>`;
  return notOu.length > 0
    ? html`<b class="small soft" title=${notOu.join(' ')}>Not OU</b>`
    : html`<b class="small good" title="OU is Showdown’s standard format">Legal in OU</b>`;
}

function renderTeam({ name, members }: Team, verdict?: Verdict): TemplateResult {
  return html`<li>
    <div class="row tight spread"><b class="clip">${name}</b>${verdictChip(verdict)}</div>
    <p class="small soft wrap">${members.map(({ species }) => species).join(', ')}</p>
    ${verdict?.problems.map(({ message }) => html`<p class="error">${message}</p>`)}
    ${verdict?.notOu.length ? html`<p class="small wrap">${describeNotOu(verdict.notOu)}</p>` : ''}
  </li>`;
}

/** The teams that a text holds, then what was skipped or changed in reading it. */
export function renderRead({ teams, skipped, warnings }: TeamsRead, verdicts: Verdict[] = []): TemplateResult {
  const note = ({ line, message }: Problem): TemplateResult =>
    html`<li class="small wrap"><span class="soft">Line ${line}:</span> ${message}</li>`;
  return html`<ul class="stack tight">
    ${teams.map((team, index) => renderTeam(team, verdicts[index]))} ${[...skipped, ...warnings].map(note)}
  </ul>`;
}
