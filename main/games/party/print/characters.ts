import { heroFigure } from '../../../../cast/heroes.ts';
import type { Look } from '../../../../cast/look.ts';
import { figureMarkup } from '../../../../cast/markup.ts';
import { formatNumber, plural, capitalize } from '../../../../engine/core/words.ts';
import { derive, type Character } from '../../../../engine/party/character.ts';
import { isPotion, potionRange } from '../../../../engine/party/inventory.ts';
import { CLASS_TRAITS, STATS } from '../../../../engine/party/tables.ts';
import { escapeHtml } from '../../../print/escape.ts';
import { printablePage } from '../../../print/page.ts';
import { box, heading } from './parts.ts';
import { PRINT_STYLES } from './styles.ts';

// The page travels to the printer as an address, whose length is limited. The sheet says what it leaves out.
const MOST_ITEMS = 300;
const MOST_NOTES = 40;
const LONGEST_NOTE = 500;
/** Up to this many of an item get a box each, to tick off at the table. */
const MOST_BOXES = 8;
const SHORTEST_INVENTORY = 14;

const blanks = (count: number): string => '<li></li>'.repeat(Math.max(0, count));

function numbers(character: Character): string {
  const { hp, maxHp, experience, stats } = character;
  const { attackDie, missChance, nextLevelAt } = derive(character);
  const { dieBase, dieStat } = CLASS_TRAITS[character.class];
  const nextLevel = nextLevelAt === null ? 'the highest level' : `next level at ${formatNumber(nextLevelAt)}`;
  return `<dl class="combat">
      ${box('Health', `${formatNumber(hp)}/${formatNumber(maxHp)}`, hp === 0 ? 'passed out' : 'passes out at 0')}
      ${box('Attack die', `d${attackDie}`, `${dieBase} + half of ${capitalize(dieStat)}`)}
      ${box('Miss chance', `${missChance}%`, missChance > 0 ? `hits on d100 above ${missChance}` : 'never misses')}
      ${box('Experience', formatNumber(experience), nextLevel)}
    </dl>
    <dl class="stats">${STATS.map((stat) => box(capitalize(stat), formatNumber(stats[stat]))).join('')}</dl>`;
}

function leftOut(count: number, noun: string): string {
  return count > 0 ? `<p class="note">And ${plural(count, `more ${noun}`)}, which the .txt sheet lists.</p>` : '';
}

function inventory({ inventory, class: kind }: Character): string {
  const lines = inventory.slice(0, MOST_ITEMS).map(({ item, count }) => {
    const range = isPotion(item) && potionRange(item, kind);
    const effect = range ? ` <small>${range.least}–${range.most} HP</small>` : '';
    const boxes = count <= MOST_BOXES ? '<i></i>'.repeat(count) : '';
    return `<li><b>${formatNumber(count)}</b><span>${escapeHtml(item)}${effect}</span>${boxes}</li>`;
  });
  const spare = Math.max(SHORTEST_INVENTORY - lines.length, lines.length % 2);
  return `<h2>Inventory</h2><ul class="items">${lines.join('')}${blanks(spare)}</ul>
    ${leftOut(inventory.length - MOST_ITEMS, 'item')}`;
}

function notes({ notes = [] }: Character): string {
  const lines = notes.slice(0, MOST_NOTES).map(({ label, text }) => {
    const note = `${label}: ${text}`;
    return `<li>${escapeHtml(note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE).toWellFormed()}…` : note)}</li>`;
  });
  return `<h2>Notes</h2><ul>${lines.join('')}${blanks(7 - lines.length)}</ul>${leftOut(notes.length - MOST_NOTES, 'note')}`;
}

/** Without a look, it comes from the name. */
export type PrintedCharacter = Character & { look?: Look };

function sheet(character: PrintedCharacter): string {
  const { name, race, level } = character;
  return `<article>
    <header>
      ${figureMarkup(heroFigure(character))}${heading(name, `${race} ${character.class}`)}
      <dl>${box('Level', `${level}`)}</dl>
    </header>
    ${numbers(character)}${inventory(character)}${notes(character)}
  </article>`;
}

/** A sheet for each character, each starting on new paper. */
export function charactersPage(characters: PrintedCharacter[]): string {
  const title = characters.map(({ name }) => name).join(', ');
  const body = characters.map(sheet).join('');
  return printablePage({ title, footer: 'Dicehall character sheet', styles: PRINT_STYLES, body });
}
