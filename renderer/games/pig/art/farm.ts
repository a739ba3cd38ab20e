import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import drawing from './farm.svg';

/** For the element of class `farm` that holds `skyline()`. Its grass begins `--horizon` from its top, and a `--zoom` over 100% crops the sky. */
export const farmStyles = css`
  .farm {
    position: relative;
    isolation: isolate;
    border-radius: var(--radius);
    background: repeating-linear-gradient(100deg, #9bd37f 0 7%, #a5d989 0 14%);
  }
  .skyline {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: var(--horizon);
    border-radius: var(--radius) var(--radius) 0 0;
    background: url('${unsafeCSS(drawing)}') bottom / auto var(--zoom, 100%) repeat-x;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .skyline {
      display: none;
    }
  }
`;

export const skyline = (): TemplateResult => html`<span class="skyline"></span>`;
