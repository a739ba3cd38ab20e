// What a team battle adds to the findings that games of secret choices share.
import { html, type TemplateResult } from 'lit';
import type { Tally, TeamDetails } from '../../../../../engine/pokemon/teams/review/model.ts';
import type { Reviewed } from '../../../../ui/match/table.ts';
import { sidesTable } from '../../../../ui/review/findings.ts';
import '../../../../ui/review/rounds/findings.ts';

const TALLY_LABELS: Record<keyof Tally, string> = {
  critical: 'Critical hits',
  miss: 'Misses',
  freeze: 'Foes frozen',
  'full-paralysis': 'Fully paralysed',
};

const ESTIMATES = "All chances are Expert's estimates.";
const HIDDEN =
  'The figures know both teams, but a choice is called an error only if it also looked wrong from what could be seen.';

function talliesTable(shown: Reviewed, { tallies }: TeamDetails): TemplateResult {
  const figure = ({ count, expected }: Tally['miss']): TemplateResult =>
    html`<b>${count}</b> <span class="soft">(${expected.toFixed(1)})</span>`;
  return sidesTable(
    shown,
    'Dice (expected)',
    Object.entries(TALLY_LABELS).map(([kind, label]) => [label, (side) => figure(tallies[side][kind as keyof Tally])]),
  );
}

export function teamFindings(shown: Reviewed, note?: string): TemplateResult {
  const details = shown.review.details as TeamDetails;
  return html`<dh-rounds-findings
    .shown=${shown}
    .tallies=${talliesTable(shown, details)}
    .note=${note ?? (details.hidden ? `${ESTIMATES} ${HIDDEN}` : ESTIMATES)}
  ></dh-rounds-findings>`;
}
