// Each face is drawn about the point between the eyes.
import { svg, type SVGTemplateResult } from 'lit';
import type { Trick } from '../../../../engine/pet/growth.ts';
import type { Pet, PetState } from '../../../../engine/pet/pet.ts';

type Reaction = 'stroked' | 'chasing' | 'fetched' | 'growing' | 'grown';

/** A state's look, a trick, a reaction, or `waiting` to be adopted. Only the workshop's pets sleep or are puzzled. */
export type Pose = PetState | Trick | Reaction | 'refusing' | 'waiting' | 'sleeping' | 'puzzled';

export function poseOf({ state, toy }: Pet): Pose {
  return state === 'hungry' && toy ? 'refusing' : state;
}

const both = (half: SVGTemplateResult): SVGTemplateResult => svg`${half}<g transform="scale(-1 1)">${half}</g>`;

const CHEEKS = both(svg`<ellipse class="blush" cx="52" cy="17" rx="13" ry="8" />`);
const NOSE = svg`<path class="ink" d="M-5 5Q0 2 5 5Q3 11 0 11Q-3 11-5 5Z" />`;

const openEyes = (size: number): SVGTemplateResult =>
  svg`<g class="eyes">${[-32, 32].map(
    (x) => svg`<g transform="translate(${x} -3) scale(${size})">
    <ellipse class="ink" rx="11" ry="13" />
    <circle class="white" cx="-3.5" cy="-5" r="4.4" />
    <circle class="white" cx="4.5" cy="5" r="2" />
  </g>`,
  )}</g>`;

const SMILE = svg`<path class="line thin" d="M-13 17Q-7 25 0 16Q7 25 13 17" />`;
const GRIN = svg`<path class="gape" d="M-20 15Q0 20 20 15C20 46-20 46-20 15Z" />
  <path class="tongue" d="M-11 33Q0 23 11 33Q0 42-11 33Z" />
  <path class="white" d="M-6 18h12v4q-6 3-12 0Z" />`;
const HAPPY_EYES = both(svg`<path class="line" d="M20-1Q32-17 44-1" />`);
const SHUT_EYES = both(svg`<path class="line" d="M20-3Q32 9 44-3" />`);
const INTENT = svg`${CHEEKS}${openEyes(1.1)}${NOSE}<path class="tongue" d="M1 20h11c1 13-12 13-11 0Z" />${SMILE}`;

export const FACES: Record<Pose, SVGTemplateResult> = {
  waiting: svg`${CHEEKS}${openEyes(1.05)}${NOSE}${SMILE}`,
  bow: svg`${CHEEKS}${SHUT_EYES}${NOSE}${SMILE}`,
  twirl: svg`${CHEEKS}${HAPPY_EYES}${NOSE}${GRIN}`,
  balance: INTENT,
  headstand: svg`${CHEEKS}${openEyes(1.1)}${NOSE}${GRIN}`,
  juggle: INTENT,
  stroked: svg`${CHEEKS}${CHEEKS}${HAPPY_EYES}${NOSE}${SMILE}`,
  chasing: INTENT,
  fetched: svg`${CHEEKS}${HAPPY_EYES}${NOSE}${SMILE}`,
  growing: svg`${CHEEKS}${openEyes(1.35)}${NOSE}<ellipse class="gape" cy="25" rx="7" ry="8" />`,
  grown: svg`${CHEEKS}${HAPPY_EYES}${NOSE}${GRIN}`,
  sleeping: svg`${CHEEKS}${SHUT_EYES}${NOSE}<ellipse class="gape" cy="23" rx="5" ry="4" />`,
  puzzled: svg`${CHEEKS}${openEyes(0.9)}${NOSE}<path class="line thin" d="M-42-24h20M22-28q10-9 20-2M-9 25l18-4" />`,

  eating: svg`
    <g class="jowls">${both(svg`<ellipse class="blush" cx="45" cy="19" rx="19" ry="13" />`)}</g>
    ${HAPPY_EYES}${NOSE}
    <g transform="translate(0 18)"><g class="mouth">
      <path class="gape" d="M-15 0Q0-3 15 0C15 22-15 22-15 0Z" />
      <path class="white" d="M-6 0h12v5q-6 3-12 0Z" />
    </g></g>`,

  hungry: svg`${CHEEKS}${openEyes(1.35)}${NOSE}
    ${both(svg`<path class="line thin" d="M19-32Q30-22 46-22" />
      <path class="water" d="M17 9Q32 16 47 8Q48 18 32 18Q17 18 17 9Z" />`)}
    <g transform="translate(45 18)"><path class="water tear" d="M0 0C9 12 7 19 0 19C-7 19-9 12 0 0Z" /></g>
    <g transform="translate(0 30)"><path class="gape mouth" d="M-13 3C-13-15 13-15 13 3Q13 7 8 5Q0 2-8 5Q-13 7-13 3Z" /></g>`,

  refusing: svg`${CHEEKS}${NOSE}
    ${both(svg`<path class="line" d="M43-13L22-3L43 4" />`)}
    <path class="line" d="M-12 28Q0 15 12 28" />`,

  playing: svg`${CHEEKS}${openEyes(1.1)}${NOSE}
    ${both(svg`<path class="line thin" d="M23-26Q33-32 42-25" />`)}
    ${GRIN}`,

  bored: svg`${CHEEKS}${NOSE}
    ${both(svg`<path class="white" d="M20-3H48C48 14 20 14 20-3Z" />`)}
    <path class="ink gaze" d="M-47-3h16c0 14-16 14-16 0ZM21-3h16c0 14-16 14-16 0Z" />
    ${both(svg`<path class="line" d="M18-4L50-2" />`)}
    <path class="line thin" d="M-9 23Q0 20 10 24" />`,
};
