import { css } from 'lit';
import { defeatStyles } from '../../ui/match/ending.ts';

/** What the boards of both kinds of duel share, with the `sign`s that they put on the arena. */
export const boardStyles = [
  defeatStyles,
  css`
    :host {
      container: board / size;
    }
    .felt {
      height: 100%;
      gap: clamp(4px, 1.5cqh, 14px);
      padding: clamp(4px, 1.6cqh, 16px);
    }
    dh-duel-arena {
      flex: 1;
      min-height: 0;
    }
    .lost dh-duel-arena {
      filter: saturate(0.4);
    }
    .sign {
      align-self: center;
      max-width: 100%;
      padding: 0.1em 0.7em;
      border: 2px solid #38242e;
      border-radius: 99px;
      background: #fdf6e7;
      color: #2a2119;
      line-height: 1.25;
    }
    .sign:empty {
      visibility: hidden;
    }
    .sign.gold {
      background: var(--gold);
    }
    h2.sign {
      align-self: start;
      font-size: clamp(0.85rem, 4.6cqh, 1.4rem);
      text-align: center;
      white-space: nowrap;
    }
    /* The board is taller than such a window, so the arena leaves room in it for the --controls. */
    @container board (height < 380px) {
      dh-duel-arena {
        max-height: max(110px, 100vh - 74px - var(--controls));
      }
      .chances {
        order: 1;
      }
    }
  `,
];
