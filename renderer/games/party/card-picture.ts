import { html, type TemplateResult } from 'lit';
import { heroFigure, type Hero } from '../../../cast/heroes.ts';
import { BESTIARY } from '../../../cast/monsters/bestiary.ts';
import { call } from '../../ui/bridge.ts';
import { portraitOf } from '../../ui/cast/figure.ts';
import { tableau } from '../../ui/cast/tableau.ts';

/** They stand in until the player has a party. */
const STAND_INS: Hero[] = [
  { name: 'A fighter', race: 'Human', class: 'fighter' },
  { name: 'A wizard', race: 'Gnome', class: 'wizard' },
  { name: 'A rogue', race: 'Elf', class: 'rogue' },
];

/** From the front to the back. */
const PLACES = [
  { across: 50, up: 0, width: 48 },
  { across: 20, up: 4, width: 44 },
  { across: 80, up: 4, width: 44 },
  { across: 28, up: 27, width: 38 },
];

async function ownParty(): Promise<Hero[]> {
  const roster = await call('roster.get', null);
  if (!roster.ok) return [];
  const { entries, party } = roster.value;
  return party
    .flatMap((id) => entries.filter((entry) => entry.id === id))
    .map(({ character, look }) => ({ ...character, look }));
}

export async function partyPicture(): Promise<TemplateResult> {
  const own = await ownParty();
  const heroes = (own.length > 0 ? own : STAND_INS).slice(0, PLACES.length);
  const dragon = html`<dh-figure still facing="left" .figure=${BESTIARY.dragon}></dh-figure>`;
  return tableau('forest', [
    { across: 68, up: 28, width: 64, picture: dragon },
    ...heroes.map((hero, place) => ({ ...PLACES[place], picture: portraitOf(heroFigure(hero)) })).reverse(),
  ]);
}
