// The bowl, the ball, and the signs that hang round each pose.
import { css, svg, type SVGTemplateResult } from 'lit';
import { vars } from '../../../ui/format.ts';
import type { Pose } from './faces.ts';

/** The heap from the bottom up. It is eaten from the top. */
const HEAP = [6, 5, 4, 3, 2].flatMap((count, row) =>
  Array.from({ length: count }, (_, index) => ({ x: (index - (count - 1) / 2) * 14, y: -39 - row * 9 })),
);

/** `share` is how full it is, from 0 to 1. */
export function bowl(share: number): SVGTemplateResult {
  const biscuits = HEAP.slice(0, Math.ceil(share * HEAP.length)).toReversed();
  return svg`
    <ellipse class="shadow" cy="2" rx="62" ry="9" />
    <ellipse class="china inside" cy="-38" rx="47" ry="10" />
    ${biscuits.map(({ x, y }) => svg`<circle class="biscuit kibble" cx=${x} cy=${y} r="8" />`)}
    <path class="china" d="M-47-38C-40-25 40-25 47-38L56-6C50 8-50 8-56-6Z" />
    <path class="white" d="M0-4C-18-14-8-26 0-18C8-26 18-14 0-4Z" />`;
}

/** It stands behind the bowl, and shows a biscuit for each meal that it holds. */
export function feeder(meals: number): SVGTemplateResult {
  const biscuits = Array.from(
    { length: meals },
    (_, index) => svg`<circle class="biscuit" cy=${-76 - index * 21} r="11" />`,
  );
  return svg`
    <ellipse class="shadow" cy="1" rx="34" ry="7" />
    <rect class="glass" x="-19" y="-156" width="38" height="98" rx="6" />${biscuits}
    <rect class="china" x="-24" y="-166" width="48" height="13" rx="6" />
    <path class="china" d="M-25-62H25V-46L48-30L42-20L25-28V0H-25Z" />
    <circle class="bubble" cy="-42" r="11" /><path class="line thin" d="M0-48v6l4 3" />`;
}

export const BALL = svg`
  <circle r="26" fill="#fff6e0" />
  <path fill="#e8564c" d="M0-26A26 26 0 0 0 0 26C-14 14-14-14 0-26Z" />
  <path fill="#3f9bd8" d="M0-26A26 26 0 0 1 0 26C14 14 14-14 0-26Z" />
  <circle r="5" fill="#f2c14e" />
  <circle class="line thin" r="26" />`;

/** The ball lies in it while it is put away. */
export const basket = (holdsBall: boolean): SVGTemplateResult => svg`
  <ellipse class="shadow" cy="1" rx="40" ry="7" />
  ${holdsBall ? svg`<g transform="translate(0 -38) scale(0.9)">${BALL}</g>` : ''}
  <path class="biscuit" d="M-37-34H37L30-3Q0 5-30-3Z" />
  <path class="weave" d="M-34-22H34M-32-12H32M-18-33l2 32M0-33V0M18-33l-2 32" />
  <rect class="biscuit" x="-41" y="-40" width="82" height="9" rx="4.5" />`;

/** A burst of light, to stand behind a pet that has something to show. */
export const RAYS = svg`<g transform="translate(0 -100)"><g class="rays">
  ${[0, 1, 2, 3, 4, 5].map((index) => svg`<path d="M-22-200H22L-22 200H22Z" transform="rotate(${index * 30})" />`)}
</g></g>`;

const at = (x: number, y: number, size: number, content: SVGTemplateResult): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size})">${content}</g>`;

const HEART = svg`<path class="heart drift" d="M0 14C-30-4-13-26 0-11C13-26 30-4 0 14Z" />`;
const SPARK = svg`<path class="spark twinkle" d="M0-16Q2-2 16 0Q2 2 0 16Q-2 2-16 0Q-2-2 0-16Z" />`;

const thought = (content: SVGTemplateResult): SVGTemplateResult => svg`<g class="drift">
  <circle class="bubble" cx="58" cy="54" r="5" /><circle class="bubble" cx="44" cy="42" r="8" />
  <ellipse class="bubble" rx="52" ry="40" />${content}
</g>`;

const SPARKS = svg`${at(-148, -142, 1, SPARK)}${at(-168, -104, 0.6, SPARK)}${at(156, -184, 0.8, SPARK)}`;
const JUGGLED = ['#e8564c', '#3f9bd8', '#f2c14e'].map(
  (colour, index) =>
    svg`<g class="juggled" .style=${vars({ turn: index / 3 })}><circle r="17" fill=${colour} /><circle class="line thin" r="17" /></g>`,
);

const CRAVING = at(-142, -202, 1, thought(at(0, 22, 0.58, bowl(1))));

/** About the creature's feet. */
export const SIGNS: Record<Pose, SVGTemplateResult> = {
  waiting: at(124, -150, 0.9, HEART),
  eating: svg`${at(118, -160, 1, HEART)}${at(148, -198, 0.65, HEART)}
    <path class="seeds crumbs" d="M-44-36h0M-30-20h0M10-26h0M-54-16h0" />`,
  hungry: svg`${CRAVING}<path class="mark growl" d="M-98-52l-7 7 7 7-7 7 7 7M-112-46l-6 6 6 6-6 6" />`,
  refusing: svg`${CRAVING}
    ${at(152, -112, 1, svg`<path class="bubble" d="M-8 29A30 30 0 1 1 8 29L0 42Z" /><path class="cross" d="M-11-11L11 11M11-11L-11 11" />`)}`,
  bow: SPARKS,
  twirl: SPARKS,
  balance: svg`${SPARKS}${at(0, -250, 1, svg`<g class="balanced">${BALL}</g>`)}`,
  headstand: SPARKS,
  juggle: svg`${JUGGLED}`,
  stroked: svg`${at(-122, -150, 1.1, HEART)}${at(128, -176, 1.3, HEART)}${at(-96, -214, 0.7, HEART)}${at(158, -120, 0.7, HEART)}`,
  chasing: svg`<path class="mark growl" d="M-116-130h-40M-122-100h-58M-150-70h-30" />`,
  fetched: svg`${at(0, -44, 1.15, BALL)}${at(124, -160, 1, HEART)}`,
  growing: SPARKS,
  grown: svg`${SPARKS}${at(150, -90, 1.2, SPARK)}${at(-110, -220, 0.9, SPARK)}`,
  sleeping: svg`<path class="mark drift" d="M-96-150h16l-16 18h16M-132-188h22l-22 25h22" />`,
  puzzled: at(-128, -196, 0.8, thought(svg`<path class="line" d="M-13-10c0-19 27-19 27-1c0 11-14 9-14 21M0 23v1" />`)),
  playing: svg`${at(-128, -132, 1, SPARK)}${at(-152, -100, 0.6, SPARK)}${at(176, -164, 0.8, SPARK)}`,
  bored: at(-118, -168, 0.8, thought(svg`<path class="dots" d="M-22 2h0M0 2h0M22 2h0" />`)),
};

export const propStyles = css`
  .china {
    fill: #d9594c;
    stroke: #5e211d;
    stroke-width: 3.5;
  }
  .china.inside {
    fill: #8f332c;
  }
  .weave {
    fill: none;
    stroke: #a06a2c;
    stroke-width: 2;
  }
  .glass {
    fill: rgb(214 238 248 / 0.75);
    stroke: #4d7486;
    stroke-width: 3;
  }
  .kibble {
    stroke-width: 2;
  }
  .heart {
    fill: #f0657a;
    stroke: #8c2438;
    stroke-width: 3;
  }
  .spark {
    fill: var(--gold);
    stroke: #9a7014;
    stroke-width: 2;
  }
  .bubble {
    fill: #fffdf7;
    stroke: var(--pen);
    stroke-width: 3;
  }
  .dots {
    stroke: var(--pen);
    stroke-width: 11;
  }
  .cross {
    stroke: #cf3a30;
    stroke-width: 8;
  }
  .mark {
    fill: none;
    stroke: light-dark(#5b4030, #f3eadb);
    stroke-width: 3;
  }
`;
