import { css } from 'lit';
import { boardLayout } from '../../ui/match/layout.ts';
import { pieceStyles } from './pieces.ts';

/** The felt, which scrolls if it must, beside a column that is wide enough for the map. */
export const leagueLayout = [
  boardLayout,
  pieceStyles,
  css`
    .felt {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      padding: clamp(8px, 1.5vh, 20px);
    }
    .side > * {
      flex: none;
    }
    @media (min-width: 761px) {
      .layout {
        grid-template-columns: minmax(0, 1fr) clamp(240px, 30%, 520px);
      }
      .felt,
      .side {
        overflow-y: auto;
      }
    }
  `,
];
