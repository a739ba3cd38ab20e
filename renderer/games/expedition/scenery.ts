import { css, html, svg, type TemplateResult } from 'lit';
import crystal from '~icons/game-icons/crystal-growth';
import deadTree from '~icons/game-icons/dead-wood';
import oak from '~icons/game-icons/oak';
import pine from '~icons/game-icons/pine-tree';
import reed from '~icons/game-icons/reed';
import volcano from '~icons/game-icons/volcano';
import tombstone from '~icons/game-icons/tombstone';
import willow from '~icons/game-icons/willow-tree';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';

type Prop = [icon: string, x: number, size: number];

// prettier-ignore
const REGIONS: { ridges: string[]; props: Prop[] }[] = [
  {
    ridges: ['M0 42Q15 26 32 38T64 34T100 36V100H0Z', 'M0 56Q22 44 45 54T100 50V100H0Z', 'M0 70Q50 62 100 70V100H0Z'],
    props: [[pine, 2, 62], [oak, 11, 44], [pine, 21, 30], [pine, 33, 22], [oak, 62, 20], [pine, 77, 32], [pine, 88, 48], [oak, 98, 60]],
  },
  {
    ridges: ['M0 52Q10 36 22 50Q36 40 48 52Q66 32 80 50Q90 44 100 50V100H0Z', 'M0 60Q30 54 55 60T100 58V100H0Z', 'M0 72Q50 66 100 72V100H0Z'],
    props: [[willow, 4, 58], [tombstone, 15, 16], [reed, 23, 18], [deadTree, 35, 22], [tombstone, 66, 11], [reed, 76, 20], [tombstone, 85, 18], [deadTree, 96, 54]],
  },
  {
    ridges: ['M0 48 10 24 19 40 30 16 44 44 56 28 66 42 80 12 92 38 100 28V100H0Z', 'M0 58 14 46 26 58 42 50 58 60 74 46 88 58 100 50V100H0Z', 'M0 72 30 67 62 72 100 66V100H0Z'],
    props: [[volcano, 10, 44], [crystal, 24, 14], [crystal, 74, 12], [deadTree, 84, 24], [crystal, 96, 34]],
  },
];

/** Each region's colours are for the host of a scene, whose `data-region` picks them. */
export const sceneryStyles = css`
  .scene {
    --sky: #12332b;
    --glow: #5d8a4a;
    --far: #27523a;
    --ground: #12261c;
    --light: #e9f3b8;
    --soft: #e6dfcf;
    --focus: var(--gold);
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    height: 100%;
    border: 5px solid var(--wood);
    border-radius: var(--radius-l);
    background: var(--ground);
    color: var(--on-felt);
    box-shadow: var(--shadow);
  }
  .scene[data-region='1'] {
    --sky: #141733;
    --glow: #55628f;
    --far: #2c3358;
    --ground: #14172a;
    --light: #dfe8ff;
  }
  .scene[data-region='2'] {
    --sky: #2b0f12;
    --glow: #b04a1c;
    --far: #562019;
    --ground: #220f0e;
    --light: #ffc46b;
  }
  .scenery {
    position: absolute;
    inset: 0 0 var(--horizon, 42%);
    z-index: -1;
    overflow: hidden;
    container-type: size;
    border-radius: 17px 17px 0 0;
    background:
      radial-gradient(
        circle at 72% 22%,
        var(--light) 0 1.3em,
        color-mix(in srgb, var(--light) 22%, transparent) 1.4em,
        transparent 7em
      ),
      linear-gradient(var(--sky), var(--glow) 62% 85%, var(--ground) 85%);
  }
  .scenery > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--far);
  }
  .scenery path:nth-of-type(2) {
    fill: color-mix(in srgb, var(--far), var(--ground));
  }
  .scenery path:nth-of-type(3) {
    fill: var(--ground);
  }
  .prop {
    position: absolute;
    bottom: 27%;
    left: calc(var(--x) * 1%);
    display: flex;
    translate: -50% 4%;
    color: var(--ground);
    font-size: calc(var(--size) * 1cqh);
  }
  @media (forced-colors: active) {
    .scenery {
      display: none;
    }
  }
`;

export function scenery(region: number): TemplateResult {
  const { ridges, props } = REGIONS[region];
  return html`<div class="scenery" aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">${ridges.map((ridge) => svg`<path d=${ridge} />`)}</svg>
    ${props.map(([shape, x, size]) => html`<span class="prop" .style=${vars({ x, size })}>${icon(shape)}</span>`)}
  </div>`;
}
