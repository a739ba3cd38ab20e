// What the lobbies of both kinds of duel share.
import { css, html, type TemplateResult } from 'lit';
import type { Figure } from '../../../cast/figure.ts';
import type { Side } from '../../../engine/core/sides.ts';
import type { Fighter } from '../../../engine/duel/model.ts';
import { backdropStyles } from '../../ui/cast/backdrop.ts';
import '../../ui/cast/figure.ts';
import { numberField } from '../../ui/fields.ts';
import { faceOffLayout } from '../../ui/match/face-off.ts';

export const lobbyStyles = [
  faceOffLayout,
  backdropStyles,
  css`
    .felt.staged {
      border-radius: var(--radius-l);
    }
    .backdrop {
      /* Less sky, so that the fighters stand on the sand and not among the crowd. */
      top: -25%;
      height: 125%;
      border-radius: 0;
      clip-path: inset(20% 0 0 round calc(var(--radius-l) - 6px));
    }
    .versus {
      padding: 0 var(--space-2) 2px;
      border-radius: 99px;
      background: var(--felt-deep);
    }
    .side {
      gap: 0;
    }
    .side > dh-figure {
      align-self: center;
    }
    .side > .card {
      flex: 1;
    }
    .numbers {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: var(--space-2);
    }
    .odds {
      flex: 1 1 260px;
      min-width: 0;
    }
    @media (max-width: 760px) {
      .terms {
        position: sticky;
        bottom: var(--space-1);
        z-index: 2;
        gap: var(--space-1);
        padding-block: var(--space-2);
      }
      .sides {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .side > .card {
        padding: var(--space-2);
      }
      .versus,
      .side > dh-figure {
        display: none;
      }
    }
  `,
];

const WHICH = ['First fighter', 'Second fighter'];

/** A fighter standing on their card. */
export function fighterCard(side: Side, figure: Figure, fields: TemplateResult): TemplateResult {
  return html`<section class="side stack" aria-label=${WHICH[side]}>
    <dh-figure .figure=${figure} .facing=${side === 0 ? 'right' : 'left'}></dh-figure>
    <div class="card stack">${fields}</div>
  </section>`;
}

export const isLike = (fighter: Fighter, other: Fighter): boolean =>
  fighter.hp === other.hp && fighter.hit === other.hit && fighter.die === other.die;

interface Numbers {
  side: Side;
  fighter: Fighter;
  mostHp: number;
  /** The form's, by dotted path. */
  errors: Record<string, string>;
  change(changes: Partial<Fighter>): void;
}

export function fighterNumbers({ side, fighter, mostHp, errors, change }: Numbers): TemplateResult {
  const field = (key: keyof Fighter, label: string, min: number, max: number): TemplateResult =>
    numberField({
      ...{ label, min, max },
      id: `${key}-${side}`,
      value: fighter[key],
      error: errors[`fighters.${side}.${key}`],
      change: (number) => change({ [key]: number }),
    });
  return html`<div class="numbers">
    ${field('hp', 'Hit points', 1, mostHp)} ${field('hit', 'Hits on or over', 1, 20)}
    ${field('die', 'Damage die sides', 2, 100)}
  </div>`;
}
