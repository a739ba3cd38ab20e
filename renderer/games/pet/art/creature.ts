// The creature stands on the origin. Each moving part is drawn about its own joint, so that poses.ts can turn it.
import { svg, type SVGTemplateResult } from 'lit';
import type { Stage } from '../../../../engine/pet/growth.ts';
import { FACES, type Pose } from './faces.ts';

/** OKLCH hues, by coat. */
export const COATS = [
  { name: 'Apricot', hue: 58 },
  { name: 'Mint', hue: 168 },
  { name: 'Lilac', hue: 305 },
  { name: 'Sky', hue: 238 },
  { name: 'Rose', hue: 8 },
  { name: 'Pear', hue: 112 },
];

/** How large each age draws the whole creature and, on top of that, its parts. */
export const SIZES: Record<Stage, { whole: number; ear: number; tail: number; face: number }> = {
  baby: { whole: 0.76, ear: 0.62, tail: 0.55, face: 1.14 },
  youngster: { whole: 1, ear: 1, tail: 1, face: 1 },
  'grown-up': { whole: 1.07, ear: 1.1, tail: 1.28, face: 0.95 },
};

const ear = (
  side: string,
  stage: Stage,
): SVGTemplateResult => svg`<g class="ear ${side}"><g transform="scale(${stage === 'baby' ? 0.95 : 1} ${SIZES[stage].ear})">
  <path class="fur" d="M-12 8C-30-18-28-58 0-84C28-58 30-18 12 8Z" />
  <path class="blush" d="M-4-6C-15-24-13-46 0-63C13-46 15-24 4-6Z" />
  ${stage === 'grown-up' ? svg`<path class="tip" d="M-18-59Q-12-73 0-84Q12-73 18-59L9-64L0-56L-9-64Z" />` : ''}
</g></g>`;

const arm = (side: string): SVGTemplateResult => svg`<g class="arm ${side}">
  <path class="fur" d="M-12-2C-15 14-14 40 0 40C14 40 15 14 12-2" />
  <path class="crease" d="M-4 39v-6M4 39v-6" />
</g>`;

const foot = (side: string): SVGTemplateResult => svg`<g class="foot ${side}">
  <path class="fur dark" d="M-23 3C-25-18 25-18 23 3C22 11-22 11-23 3Z" />
  <path class="crease" d="M-7 8v-7M7 8v-7" />
</g>`;

const TAIL = svg`
  <path class="fur dark" d="M-8 12C34 24 70 2 66-36C64-56 48-68 36-80C37-62 22-56 20-38C18-22 8-16-8-16Z" />
  <path class="cream" d="M63-43C59-57 48-65 39-73C38-61 29-56 25-46L35-40L42-49L51-38Z" />`;

const LEAF = svg`<path class="leaf" d="M1-20C0-38 14-46 30-43C30-27 18-17 1-20Z" />`;
const SMALL_LEAF = svg`<path class="leaf" d="M0-17C-2-30-12-35-24-32C-22-20-13-14 0-17Z" />`;
const STEM = svg`<path class="stem" d="M0 4Q-3-10 1-22" />`;

const SPROUTS: Record<Stage, SVGTemplateResult> = {
  baby: svg`${STEM}${SMALL_LEAF}`,
  youngster: svg`${STEM}${LEAF}${SMALL_LEAF}`,
  'grown-up': svg`<path class="stem" d="M0 4Q-3-20 0-40" /><g transform="translate(0 12)">${LEAF}${SMALL_LEAF}</g>
    <g transform="translate(0 -48)">
      ${[0, 72, 144, 216, 288].map((angle) => svg`<ellipse class="petal" cy="-13" rx="9" ry="11" transform="rotate(${angle})" />`)}
      <circle class="pollen" r="7" />
    </g>`,
};

const WEARS: Record<Stage, SVGTemplateResult | ''> = {
  baby: svg`<path class="shell" d="M-93-52L-74-36L-56-52L-38-33L-19-48L0-31L19-48L38-33L56-52L74-36L93-52C95-12 54 1 0 1C-54 1-95-12-93-52Z" />`,
  youngster: '',
  'grown-up': svg`<path class="scarf" d="M-86-76Q0-42 86-76L89-60Q52-44 32-42L0-14L-32-42Q-52-44-89-60Z" />
    <path class="spots" d="M0-32h0M-16-47h0M16-47h0M-46-54h0M46-54h0" />`,
};

const TRUNK = svg`
  <path class="fur" d="M0-168C48-168 76-136 81-96C83-80 90-66 90-48C90-14 52-2 0-2C-52-2-90-14-90-48C-90-66-83-80-81-96C-76-136-48-168 0-168Z" />
  <path class="shade" d="M58-144C72-128 77-112 79-96C81-80 88-66 88-48C88-16 52-4 0-4C-30-4-54-8-69-18C0-4 72-18 72-58C72-84 72-116 58-144Z" />
  <path class="cream" d="M0-66C30-66 50-48 50-29C50-12 26-7 0-7C-26-7-50-12-50-29C-50-48-30-66 0-66Z" />
  <path class="marks" d="M0-158v14M-15-156l2 9M15-156l-2 9" />
  <path class="gleam" d="M-60-126Q-53-143-38-151" />`;

const BISCUIT = svg`<g class="snack">
  <path class="biscuit" d="M-20-10Q-12-8-10-15Q-2-9 3-16Q9-10 17-14A22 22 0 1 1-20-10Z" />
  <path class="seeds" d="M-7 3h0M6 0h0M2 12h0" />
</g>`;

export function creature(pose: Pose, stage: Stage): SVGTemplateResult {
  const { tail, face } = SIZES[stage];
  return svg`<g class="creature ${pose} ${stage}">
    <ellipse class="shadow" cy="2" rx="98" ry="13" />
    <g class="whole">
      <g transform="translate(76 -30)"><g class="tail"><g transform="scale(${tail})">${TAIL}</g></g></g>
      <g class="crown">
        <g transform="translate(-46 -146) scale(-1 1)">${ear('left', stage)}</g>
        <g transform="translate(46 -146)">${ear('right', stage)}</g>
        <g transform="translate(0 -167)"><g class="sprout">${SPROUTS[stage]}</g></g>
      </g>
      <g class="trunk">${TRUNK}<g class="wear">${WEARS[stage]}</g></g>
      <g transform="translate(-42 -5) scale(-1 1)">${foot('left')}</g>
      <g transform="translate(42 -5)">${foot('right')}</g>
      <g transform="translate(0 -104)"><g class="face"><g transform="scale(${face})">${FACES[pose]}</g></g></g>
      ${pose === 'eating' ? svg`<g transform="translate(-8 -54)">${BISCUIT}</g>` : ''}
      <g transform="translate(-66 -66) scale(-1 1)">${arm('left')}</g>
      <g transform="translate(66 -66)">${arm('right')}</g>
    </g>
  </g>`;
}
