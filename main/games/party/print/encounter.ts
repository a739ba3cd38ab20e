import { capitalize, formatNumber, plural, percent } from '../../../../engine/core/words.ts';
import { describeFoes, expandFoes, foeName, freshFoes } from '../../../../engine/party/battle/foes.ts';
import { derive, type Character } from '../../../../engine/party/character.ts';
import type { Monsters } from '../../../../engine/party/monsters/model.ts';
import type { RatedForecast } from '../../../../engine/party/types.ts';
import type { SavedEncounter } from '../../../../preload/games/library.ts';
import { escapeHtml } from '../../../print/escape.ts';
import { printablePage } from '../../../print/page.ts';
import { box, heading } from './parts.ts';
import { ENCOUNTER_STYLES } from './styles.ts';

export interface PrintedEncounter extends SavedEncounter {
  monsters: Monsters;
  party: Character[];
  /** Null when nobody in the party is standing. */
  forecast: RatedForecast | null;
}

/** Up to this many hit points get a box each. More get frames in which to write what is left. */
const MOST_TICKED = 200;
/** The page travels to the printer as an address, whose length is limited. */
const MOST_BOXES = 30_000;

const chance = (share: number): string => escapeHtml(percent(share, 0));

function table(columns: string[], rows: string[][]): string {
  const cells = ([name, ...rest]: string[]): string =>
    `<tr><th>${escapeHtml(name)}</th>${rest.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  return `<table><thead><tr>${columns.map((column) => `<th>${column}</th>`).join('')}</tr></thead>
    <tbody>${rows.map(cells).join('')}</tbody></table>`;
}

const attack = (die: number, miss: number): string[] => [
  `d${die}`,
  miss === 0 ? 'always' : miss === 100 ? 'never' : `${miss + 1} or more`,
];

function odds(party: Character[], forecast: RatedForecast): string {
  const { winRate, drawRate, difficulty, meanRounds, runs, fallRates } = forecast;
  const rows = party.map((character, index) => {
    const { attackDie, missChance } = derive(character);
    const health = `${formatNumber(character.hp)}/${formatNumber(character.maxHp)}`;
    return [character.name, health, ...attack(attackDie, missChance), chance(fallRates[index])];
  });
  return `<dl class="combat">
      ${box('Difficulty', capitalize(difficulty), 'for this party')}
      ${box('Chance of victory', chance(winRate), `from ${plural(runs, 'automatic battle')}`)}
      ${box('Rounds', meanRounds.toFixed(1), drawRate > 0 ? `${chance(drawRate)} end in a draw` : 'on average')}
    </dl>
    <h2>The party</h2>${table(['Character', 'Health', 'Damage', 'Hits on d100', 'Passes out'], rows)}`;
}

function bestiary({ monsters }: PrintedEncounter): string {
  const rows = Object.values(monsters).map(({ name, hp, die, miss, experience }) => [
    capitalize(name),
    formatNumber(hp),
    ...attack(die, miss),
    formatNumber(experience),
  ]);
  return `<h2>Monsters</h2>${table(['Monster', 'Health', 'Damage', 'Hits on d100', 'XP for a hit'], rows)}`;
}

function ticks(hp: number): string {
  const fives = Array.from({ length: Math.ceil(hp / 5) }, (_, five) => Math.min(5, hp - five * 5));
  return fives.map((count) => `<span>${'<i></i>'.repeat(count)}</span>`).join('');
}

function hitPoints({ enemies, monsters }: PrintedEncounter): string {
  const foes = expandFoes(freshFoes(enemies, monsters));
  const hasRoom = foes.reduce((sum, { hp }) => sum + (hp <= MOST_TICKED ? hp : 0), 0) <= MOST_BOXES;
  const lines = foes.map(({ hp }, place) => {
    const boxes = hasRoom && hp <= MOST_TICKED ? ticks(hp) : '<u></u>'.repeat(8);
    const name = escapeHtml(foeName({ foes, monsters }, place));
    return `<li><b>${name} <small>${formatNumber(hp)} HP</small></b><div>${boxes}</div></li>`;
  });
  return `<h2>Hit points, front of the line first</h2><ul class="health">${lines.join('')}</ul>`;
}

export function encounterPage(encounter: PrintedEncounter): string {
  const { name, enemies, monsters, party, forecast } = encounter;
  const body = `<header>${heading(name, describeFoes(enemies, monsters))}</header>
    ${forecast ? odds(party, forecast) : '<p class="note">There is no forecast, because nobody in the party is standing.</p>'}
    ${bestiary(encounter)}${hitPoints(encounter)}`;
  return printablePage({ title: name, footer: 'Dicehall encounter', styles: ENCOUNTER_STYLES, body });
}
