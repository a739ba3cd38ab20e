import { heroFigure } from '../../../../cast/heroes.ts';
import { figureMarkup } from '../../../../cast/markup.ts';
import { formatNumber } from '../../../../engine/core/words.ts';
import { escapeHtml } from '../../../print/escape.ts';
import { printablePage } from '../../../print/page.ts';
import type { PrintedCharacter } from './characters.ts';
import { encounterSection, type PrintedEncounter } from './encounter.ts';
import { heading, paragraphs, table } from './parts.ts';
import { ENCOUNTER_STYLES } from './styles.ts';

export interface PrintedEvening {
  name: string;
  campaign: string;
  notes: string;
  party: PrintedCharacter[];
  encounters: PrintedEncounter[];
  /** The journal of the evening before. */
  lastTime: string[];
}

const MOST_RECALLED = 40;

function partyTable(party: PrintedCharacter[]): string {
  const rows = party.map(({ name, race, class: kind, level, experience, hp, maxHp }, place) => [
    figureMarkup(heroFigure(party[place])) + escapeHtml(name),
    `${race} ${kind}`,
    `${level}`,
    formatNumber(experience),
    `${formatNumber(hp)}/${formatNumber(maxHp)}`,
  ]);
  return rows.length === 0
    ? ''
    : `<h2>The party</h2>${table(['Character', 'Kind', 'Level', 'Experience', 'Health'], rows)}`;
}

/** A first page for the evening, and then each encounter on new paper. */
export function eveningPage({ name, campaign, notes, party, encounters, lastTime }: PrintedEvening): string {
  const plan = encounters.map((encounter, index) => `${index + 1}. ${encounter.name}`);
  const body = `<article><header>${heading(name, campaign)}</header>
    ${paragraphs('Last time', lastTime.slice(-MOST_RECALLED).join('\n'))}${paragraphs('Notes', notes)}
    ${paragraphs('Encounters', plan.join('\n'))}${partyTable(party)}</article>
    ${encounters.map((encounter) => encounterSection(encounter, 1 / encounters.length)).join('')}`;
  return printablePage({ title: name, footer: 'Dicehall evening', styles: ENCOUNTER_STYLES, body });
}
