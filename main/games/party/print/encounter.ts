import { figureMarkup } from '../../../../cast/markup.ts';
import { BESTIARY } from '../../../../cast/monsters/bestiary.ts';
import { capitalize, formatNumber, plural, percent, shorten } from '../../../../engine/core/words.ts';
import { describeFoes, expandFoes, foeNames, freshFoes } from '../../../../engine/party/battle/foes.ts';
import { derive, type Character } from '../../../../engine/party/character.ts';
import { formatTreasure } from '../../../../engine/party/encounters/format.ts';
import { formatAttack } from '../../../../engine/party/monsters/damage.ts';
import type { Monsters } from '../../../../engine/party/monsters/model.ts';
import type { RatedForecast } from '../../../../engine/party/types.ts';
import type { SavedEncounter } from '../../../../preload/games/library.ts';
import { escapeHtml } from '../../../print/escape.ts';
import { printablePage } from '../../../print/page.ts';
import { box, heading, paragraphs, table } from './parts.ts';
import { ENCOUNTER_STYLES } from './styles.ts';

export interface PrintedEncounter extends SavedEncounter {
  monsters: Monsters;
  party: Character[];
  /** Null when nobody in the party is standing. */
  forecast: RatedForecast | null;
}

/** Up to this many hit points get a box each. More get frames in which to write what is left. */
const MOST_TICKED = 200;
// The page travels to the printer as an address, whose length is limited. These are for a whole PDF.
const MOST_BOXES = 30_000;
const MOST_LISTED = 2000;
const MOST_PICTURES = 30;
const MOST_NOTE_LETTERS = 60_000;

const chance = (share: number): string => escapeHtml(percent(share, 0));

const hitsOn = (miss: number): string => (miss === 0 ? 'always' : miss === 100 ? 'never' : `${miss + 1} or more`);

function odds(party: Character[], forecast: RatedForecast): string {
  const { winRate, drawRate, difficulty, meanRounds, runs, fallRates } = forecast;
  const rows = party.map((character, index) => {
    const { attackDie, missChance } = derive(character);
    const health = `${formatNumber(character.hp)}/${formatNumber(character.maxHp)}`;
    return [escapeHtml(character.name), health, `d${attackDie}`, hitsOn(missChance), chance(fallRates[index])];
  });
  return `<dl class="combat">
      ${box('Difficulty', capitalize(difficulty), 'for this party')}
      ${box('Chance of victory', chance(winRate), `from ${plural(runs, 'automatic battle')}`)}
      ${box('Rounds', meanRounds.toFixed(1), drawRate > 0 ? `${chance(drawRate)} end in a draw` : 'on average')}
    </dl>
    <h2>The party</h2>${table(['Character', 'Health', 'Damage', 'Hits on d100', 'Passes out'], rows)}`;
}

function bestiary({ monsters }: PrintedEncounter, share: number): string {
  const all = Object.values(monsters);
  const rows = all.map((monster, index) => {
    const { name, hp, miss, experience, portrait = 'beast' } = monster;
    const picture = index < MOST_PICTURES * share ? figureMarkup(BESTIARY[portrait]) : '';
    return [
      picture + escapeHtml(capitalize(name)),
      formatNumber(hp),
      formatAttack(monster),
      hitsOn(miss),
      formatNumber(experience),
    ];
  });
  const noted = all.filter(({ notes }) => notes);
  const room = Math.floor((MOST_NOTE_LETTERS * share) / noted.length);
  const notes = noted.map(
    ({ name, notes = '' }) =>
      `<p class="text"><b>${escapeHtml(capitalize(name))}:</b> ${escapeHtml(shorten(notes, room))}</p>`,
  );
  return `<h2>Monsters</h2>${table(['Monster', 'Health', 'Damage', 'Hits on d100', 'XP for a hit'], rows)}${notes.join('')}`;
}

function ticks(hp: number): string {
  const fives = Array.from({ length: Math.ceil(hp / 5) }, (_, five) => Math.min(5, hp - five * 5));
  return fives.map((count) => `<span>${'<i></i>'.repeat(count)}</span>`).join('');
}

function hitPoints({ enemies, monsters }: PrintedEncounter, share: number): string {
  const all = expandFoes(freshFoes(enemies, monsters));
  const names = foeNames({ foes: all, monsters });
  const foes = all.slice(0, MOST_LISTED * share);
  const hasRoom = foes.reduce((sum, { hp }) => sum + (hp <= MOST_TICKED ? hp : 0), 0) <= MOST_BOXES * share;
  const lines = foes.map(({ hp }, place) => {
    const boxes = hasRoom && hp <= MOST_TICKED ? ticks(hp) : '<u></u>'.repeat(8);
    return `<li><b>${escapeHtml(names[place])}</b><small>(${formatNumber(hp)} HP)</small><div>${boxes}</div></li>`;
  });
  const more = all.length - foes.length;
  const rest =
    more > 0 ? `<p class="note">And ${formatNumber(more)} more. Print this encounter alone to list them all.</p>` : '';
  return `<h2>Hit points, front of the line first</h2><ul class="health">${lines.join('')}</ul>${rest}`;
}

/** `share` is its part of the PDF's room. */
export function encounterSection(encounter: PrintedEncounter, share: number): string {
  const { name, enemies, monsters, party, forecast, notes, treasure } = encounter;
  return `<article><header>${heading(name, describeFoes(enemies, monsters))}</header>
    ${paragraphs('Notes', notes)}
    ${forecast ? odds(party, forecast) : '<p class="note">There is no forecast, because nobody in the party is standing.</p>'}
    ${bestiary(encounter, share)}${hitPoints(encounter, share)}${paragraphs('Treasure', formatTreasure(treasure).join(', '))}</article>`;
}

export function encounterPage(encounter: PrintedEncounter): string {
  const body = encounterSection(encounter, 1);
  return printablePage({ title: encounter.name, footer: 'Dicehall encounter', styles: ENCOUNTER_STYLES, body });
}
