import { html, type TemplateResult } from 'lit';
import type { PigPlayer } from '../../../engine/pig/model.ts';
import { tableau } from '../../ui/cast/tableau.ts';
import './art/pig.ts';
import type { Mood } from './art/pig.ts';

const pig = (player: PigPlayer, mood: Mood): TemplateResult =>
  html`<dh-pig-figure .player=${player} .mood=${mood}></dh-pig-figure>`;

export function pigPicture(): TemplateResult {
  return tableau('meadow', [
    { across: 72, up: 36, width: 44, picture: pig('perfect', 'calm') },
    { across: 25, up: 26, width: 48, picture: pig('normal', 'uneasy') },
    { across: 58, up: 2, width: 62, picture: pig('easy', 'glad') },
  ]);
}
