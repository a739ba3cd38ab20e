// What a fighter's sprite can wear. Each is also said in words on its plate.
import { css, html, type TemplateResult } from 'lit';
import dollIcon from '~icons/game-icons/bear-face';
import { icon } from '../../../ui/icon.ts';

export interface Looks {
  /** Any of `substitute`, `reflect`, `lightscreen`, `trapped`, `transformed` and `invulnerability`. Others are ignored. */
  effects: readonly string[];
  /** Turns slept, while it sleeps. */
  slept?: number;
}

export const lookStyles = css`
  .look {
    position: absolute;
    pointer-events: none;
  }
  .wears-substitute dh-sprite {
    opacity: 0.55;
  }
  .wears-invulnerability dh-sprite {
    opacity: 0.25;
  }
  .wears-transformed dh-sprite {
    filter: drop-shadow(0 0 0.25em #e9a8ff) drop-shadow(0 0 0.1em #e9a8ff);
  }
  .doll {
    bottom: -4%;
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border: 2px solid #21190f;
    border-radius: 50%;
    background: #b9dc9a;
    color: #21190f;
    font-size: calc(var(--size) / 4.4);
  }
  .near .doll {
    right: 4%;
  }
  .far .doll {
    left: 4%;
  }
  .screen {
    --glass: 150 220 255;
    --out: -10%;
    top: 24%;
    bottom: 0;
    width: 22%;
    border: 2px solid rgb(var(--glass));
    border-radius: 0.4em;
    background: linear-gradient(140deg, rgb(var(--glass) / 0.55), rgb(var(--glass) / 0.15));
    transform: skewY(18deg);
  }
  .screen.light {
    --glass: 255 226 130;
    --out: -20%;
    border-style: dashed;
  }
  .near .screen {
    right: var(--out);
  }
  .far .screen {
    left: var(--out);
  }
  .coil {
    inset: auto 16%;
    bottom: calc(10% + var(--turn) * 13%);
    height: 16%;
    border-bottom: calc(var(--size) / 22) solid #e8c27a;
    border-radius: 50%;
    rotate: -8deg;
    filter: drop-shadow(0 1px 0 #21190f);
  }
  .coil:nth-of-type(1) {
    --turn: 0;
  }
  .coil:nth-of-type(2) {
    --turn: 1;
  }
  .coil:nth-of-type(3) {
    --turn: 2;
  }
  .snore {
    top: 14%;
    right: 0;
    border-radius: 99px 99px 99px 0;
    background: var(--paper);
    font-size: 0.9em;
  }
`;

export const lookClasses = (looks?: Looks): string => looks?.effects.map((id) => `wears-${id}`).join(' ') ?? '';

export function renderLooks({ effects, slept }: Looks): TemplateResult {
  const wears = (id: string, look: TemplateResult): unknown => (effects.includes(id) ? look : '');
  const coil = html`<i class="look coil"></i>`;
  return html`<span aria-hidden="true">
    ${wears('trapped', html`${coil}${coil}${coil}`)}
    ${wears('substitute', html`<span class="look doll">${icon(dollIcon)}</span>`)}
    ${wears('reflect', html`<span class="look screen"></span>`)}
    ${wears('lightscreen', html`<span class="look screen light"></span>`)}
    ${slept === undefined ? '' : html`<span class="look snore chip number">Zz${slept > 0 ? ` ${slept}` : ''}</span>`}
  </span>`;
}
