// The small signs that a Pokémon carries wherever it is shown.
import { css, html, type TemplateResult } from 'lit';
import { plural } from '../../../../../engine/core/words.ts';
import type { Fighter, MoveCard, Status } from '../../../../../engine/pokemon/teams/model.ts';
import { vars } from '../../../../ui/format.ts';
import '../../scene/sprite.ts';
import { typeColour } from '../../scene/types.ts';

export const STATUS_LOOKS: Record<Status, { name: string; type: string }> = {
  brn: { name: 'Burned', type: 'Fire' },
  frz: { name: 'Frozen', type: 'Ice' },
  par: { name: 'Paralysed', type: 'Electric' },
  psn: { name: 'Poisoned', type: 'Poison' },
  tox: { name: 'Badly poisoned', type: 'Poison' },
  slp: { name: 'Asleep', type: 'Normal' },
};

export const markStyles = css`
  .chip.status {
    padding-block: 0;
    background: var(--type);
    color: #21190f;
    font-size: 0.8em;
    font-weight: 700;
  }
  .token {
    position: relative;
    display: inline-grid;
    flex: none;
    gap: 1px;
  }
  .token.fainted dh-sprite {
    opacity: 0.35;
    filter: grayscale(1);
  }
  .life {
    height: max(4px, var(--size) / 9);
    border-radius: 99px;
    background: linear-gradient(90deg, var(--colour, var(--health)) var(--left), rgb(0 0 0 / 0.3) 0);
  }
  .life.low {
    --colour: var(--health-low);
  }
  @media (forced-colors: active) {
    .life {
      --colour: CanvasText;
      outline: 1px solid CanvasText;
      forced-color-adjust: none;
    }
    .life.low {
      --colour: CanvasText;
    }
  }
  .token .status {
    position: absolute;
    right: -2px;
    bottom: 5px;
    padding: 0 2px;
    border-radius: 3px;
    font: 800 max(8px, var(--size) / 4.5) / 1.2 var(--font-body);
  }
`;

function statusWords({ status, slept, restLeft }: Fighter): string {
  if (!status) return '';
  if (status === 'slp' && restLeft) return `Resting, ${plural(restLeft, 'turn')} left`;
  return `${STATUS_LOOKS[status].name}${slept > 0 ? `, ${plural(slept, 'turn')} so far` : ''}`;
}

export function statusChip(fighter: Fighter, short = false): TemplateResult | '' {
  const { status, slept, restLeft } = fighter;
  if (!status) return '';
  return html`<span class="chip status" .style=${vars({ type: typeColour(STATUS_LOOKS[status].type) })}
    >${short ? (status === 'slp' && restLeft ? 'REST' : `${status.toUpperCase()}${slept || ''}`) : statusWords(fighter)}</span
  >`;
}

export function condition(fighter: Fighter, inPercent = false): string {
  const { name, hp, maxHp } = fighter;
  if (hp === 0) return `${name}, fainted`;
  const health = inPercent ? `${hp}% health` : `${hp} of ${maxHp} HP`;
  return [name, health, statusWords(fighter).toLowerCase()].filter(Boolean).join(', ');
}

/** A picture of --size over a sliver of health. Say `condition` beside it. */
export function token(fighter: Fighter): TemplateResult {
  const { number, types, hp, maxHp } = fighter;
  return html`<span class="token ${hp > 0 ? '' : 'fainted'}" aria-hidden="true">
    <dh-sprite .number=${number} .types=${types}></dh-sprite>
    <span class="life ${hp / maxHp <= 0.3 ? 'low' : ''}" .style=${vars({ left: `${(100 * hp) / maxHp}%` })}></span>
    ${statusChip(fighter, true)}
  </span>`;
}

export function moveFigures({ power, accuracy }: MoveCard): string {
  return [power > 0 && `Power ${power}`, accuracy !== null && `Hits ${accuracy}%`].filter(Boolean).join(' · ');
}
