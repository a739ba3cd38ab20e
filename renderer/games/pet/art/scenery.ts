// The room: day in the light theme, evening in the dark. Wall and floor run far past the view, to fill any shape.
import { css, svg } from 'lit';

const FLAGS = ['#e8786c', '#f2c14e', '#7cbf9a', '#79aede', '#e8786c'];

const WINDOW = svg`<g transform="translate(100 100)">
  <path class="sky" d="M-52 62V-14A52 52 0 0 1 52-14V62Z" />
  <g class="day">
    <circle cx="22" cy="-24" r="15" fill="#ffd95e" />
    <path fill="#fff" d="M-40 0a9 9 0 0 1 5-16a12 12 0 0 1 22 0a8 8 0 0 1 2 16Z" />
  </g>
  <g class="night">
    <path d="M24-42A16 16 0 1 0 38-18A14 14 0 0 1 24-42Z" />
    <circle cx="-24" cy="-32" r="2" /><circle cx="-34" cy="-6" r="1.5" /><circle cx="-13" cy="-12" r="1.5" />
    <circle cx="32" cy="22" r="1.5" />
  </g>
  <path class="hills" d="M-52 62V38Q-26 18 2 40Q28 26 52 36V62Z" />
  <path class="sash" d="M-52 62V-14A52 52 0 0 1 52-14V62ZM0-66V62M-52 8H52" />
  <rect class="timber" x="-66" y="60" width="132" height="11" rx="5" />
</g>`;

const SHELF = svg`<g transform="translate(516 128)">
  <ellipse class="glow" cx="26" cy="-44" rx="74" ry="70" />
  <rect x="-48" y="-44" width="13" height="44" rx="2" fill="#5f9c86" />
  <rect x="-34" y="-36" width="11" height="36" rx="2" fill="#d9776a" />
  <rect x="-10" y="-41" width="11" height="40" rx="2" fill="#6f95c4" transform="rotate(-16 -10 0)" />
  <path class="timber" d="M23-34h6v26q10 2 10 8H13q0-6 10-8Z" />
  <path class="lampshade" d="M13-62H39L50-30H2Z" />
  <rect class="timber" x="-58" width="116" height="9" rx="4" />
  <path class="timber" d="M-42 8h8v16q-8-4-8-16ZM42 8h-8v16q8-4 8-16Z" />
</g>`;

const BUNTING = svg`<g class="bunting" transform="translate(310 22)">
  <path class="string" d="M-100 0Q0 36 100 0" />
  ${FLAGS.map((colour, index) => {
    const x = (index - 2) * 36;
    return svg`<path fill=${colour} d="M-13 0H13L0 25Z" transform="translate(${x} ${18 - x ** 2 / 555}) rotate(${-x / 5})" />`;
  })}
</g>`;

export const SCENERY = svg`
  <defs>
    <pattern id="paper" width="48" height="48" patternUnits="userSpaceOnUse">
      <rect class="wall" width="48" height="48" /><rect class="stripe" width="24" height="48" />
    </pattern>
    <pattern id="boards" y="282" width="220" height="72" patternUnits="userSpaceOnUse">
      <rect class="floor" width="220" height="72" /><path class="joint" d="M0 35H220M0 71H220M50 0V35M160 36V71" />
    </pattern>
    <radialGradient id="lamplight">
      <stop stop-color="#ffd98a" stop-opacity="0.5" /><stop offset="1" stop-color="#ffd98a" stop-opacity="0" />
    </radialGradient>
  </defs>
  <rect x="-900" y="-600" width="2400" height="882" fill="url(#paper)" />
  <rect x="-900" y="282" width="2400" height="700" fill="url(#boards)" />
  <rect class="skirting" x="-900" y="266" width="2400" height="17" />
  ${WINDOW}${BUNTING}${SHELF}
  <ellipse class="rug" cx="312" cy="342" rx="190" ry="40" />
  <ellipse class="stitches" cx="312" cy="342" rx="172" ry="31" />`;

export const sceneryStyles = css`
  .wall {
    fill: light-dark(#fbeed3, #3b3550);
  }
  .stripe {
    fill: light-dark(#f7e5c3, #37314b);
  }
  .skirting {
    fill: light-dark(#fffaf0, #524a68);
  }
  .floor {
    fill: light-dark(#ddb07c, #5c4437);
  }
  .joint {
    stroke: light-dark(#c99a65, #4c372d);
    stroke-width: 2;
  }
  .rug {
    fill: light-dark(#6fa5a0, #35605f);
  }
  .stitches {
    fill: none;
    stroke: light-dark(#e9f3e6, #7ba5a0);
    stroke-width: 2.5;
    stroke-dasharray: 7 9;
  }
  .sky {
    fill: light-dark(#b2def5, #161d40);
  }
  .night {
    display: none;
    fill: #fdf0c0;
  }
  .hills {
    fill: light-dark(#96cd84, #23403f);
  }
  .sash {
    fill: none;
    stroke: light-dark(#b98552, #85654a);
    stroke-width: 6;
  }
  .timber {
    fill: light-dark(#a87444, #85654a);
  }
  .lampshade {
    fill: light-dark(#f0c463, #ffe3a1);
  }
  .glow {
    fill: none;
  }
  .string {
    fill: none;
    stroke: light-dark(#a87444, #85765f);
    stroke-width: 2;
  }
  @media (prefers-color-scheme: dark) {
    .day {
      display: none;
    }
    .night {
      display: inline;
    }
    .glow {
      fill: url(#lamplight);
    }
    .bunting {
      opacity: 0.7;
    }
  }
`;
