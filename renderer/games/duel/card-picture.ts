import { html, type TemplateResult } from 'lit';
import { heroFigure } from '../../../cast/heroes.ts';
import '../../ui/cast/figure.ts';
import { tableau } from '../../ui/cast/tableau.ts';

const RED = { face: 1, hair: 5, skin: 1, hairColour: 2, clothes: 0 };
const BLUE = { face: 3, hair: 0, skin: 4, hairColour: 0, clothes: 1 };

export function duelPicture(): TemplateResult {
  const first = heroFigure({ name: '', race: 'Human', class: 'barbarian', look: RED });
  const second = heroFigure({ name: '', race: 'Elf', class: 'fighter', look: BLUE });
  return tableau('arena', [
    {
      across: 74,
      up: 16,
      width: 60,
      picture: html`<dh-figure still mood="fierce" facing="left" .figure=${second}></dh-figure>`,
    },
    { across: 26, up: 5, width: 62, picture: html`<dh-figure still mood="fierce" .figure=${first}></dh-figure>` },
  ]);
}
