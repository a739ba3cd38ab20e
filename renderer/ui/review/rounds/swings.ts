// The marks of what swung a match, apart from errors: luck, and in a game of secret choices a guess.
import { html, type TemplateResult } from 'lit';
import { luckMark } from '../marks.ts';
import type { Swing } from '../moments.ts';

export type MarkedSwing = Swing & { isGuess?: boolean };

export function swingMark({ luck, isGuess }: MarkedSwing): TemplateResult {
  if (!isGuess) return luckMark(luck);
  return html`<span class="mark guess" data-sign=${luck > 0 ? '✓' : '✕'} aria-hidden="true"></span>`;
}

export function swingName({ luck, isGuess }: MarkedSwing): string {
  if (isGuess) return luck > 0 ? 'Good guess' : 'Wrong guess';
  return luck > 0 ? 'Good luck' : 'Bad luck';
}
