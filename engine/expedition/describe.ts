import type { LogLine } from '../core/game.ts';
import { capitalize, listOf } from '../core/words.ts';
import { EVENTS } from './content/events.ts';
import { PARTY_SIZE } from './content/numbers.ts';
import { REGIONS } from './content/regions.ts';
import type { Change } from './fight/model.ts';
import type { ExpeditionEvent } from './model.ts';
import type { Place } from './road/model.ts';
import { describeGain, describeLine } from './view/texts.ts';

export function titleOf(place: Place): string {
  if (place === 'spoils' || place === 'camp' || place === 'trader')
    return { spoils: 'The spoils', camp: 'A camp', trader: 'A trader' }[place];
  return EVENTS[place].name;
}

function describeChange({ kind, name, amount }: Change): string {
  const phrases: Partial<Record<Change['kind'], string>> = {
    damage: `${name} takes ${amount}`,
    sickened: `${name} takes ${amount}`,
    blocked: amount > 0 ? `${name} blocks ${amount}` : `${name} is unharmed`,
    heal: `${name} regains ${amount}`,
    pay: `${name} pays ${amount} health`,
    stun: `${name} is stunned`,
    taunt: `${name} is taunted`,
    ready: `${name} can act again`,
    raise: `the other dice go up by ${amount}`,
    flip: 'the die turns over',
    copy: 'the die is copied',
    bind: `${name} is bound`,
    fall: `${name} falls`,
    rise: `${name} rises with ${amount} health`,
    summon: `${name} appears`,
    broken: `${name}’s move is broken`,
    anger: `${name}’s attack grows by ${amount}`,
    steal: `${name} steals a ${amount}`,
    hex: `${name} turns a ${amount} over`,
  };
  return phrases[kind] ?? `${name} gets ${amount} ${kind}`;
}

/** Joins those who get the same thing one after another, as in "4 heroes get 3 guard". */
function grouped(changes: Change[]): { unit: number; subject: string; text: string }[] {
  const groups: Change[][] = [];
  for (const change of changes) {
    const last = groups.at(-1);
    const isAlike = last?.every(
      ({ kind, amount, unit }) => kind === change.kind && amount === change.amount && unit !== change.unit,
    );
    if (isAlike && describeChange(change).startsWith(`${change.name} gets `)) last?.push(change);
    else groups.push([change]);
  }
  return groups.map(([first, ...others]) => {
    const { unit, name, amount, kind } = first;
    const shared = `${others.length + 1} ${unit < PARTY_SIZE ? 'heroes' : 'enemies'} get ${amount} ${kind}`;
    return { unit, subject: `${name} `, text: others.length > 0 ? shared : describeChange(first) };
  });
}

export function describeChanges(changes: Change[]): string {
  const parts = grouped(changes).map(({ unit, subject, text }, index, all) => {
    const before = all[index - 1];
    const goesOn = before?.unit === unit && [text, before.text].every((part) => part.startsWith(subject));
    return goesOn ? ` and ${text.slice(subject.length)}` : `${index > 0 ? '; ' : ''}${text}`;
  });
  return changes.length > 0 ? `${capitalize(parts.join(''))}.` : 'Nothing comes of it.';
}

function toneOf(changes: Change[]): LogLine['tone'] {
  const fallen = changes.findLast(({ kind }) => kind === 'fall');
  return fallen && (fallen.unit < PARTY_SIZE ? 'bad' : 'good');
}

const aside = (changes: Change[]): LogLine[] =>
  changes.length > 0 ? [{ text: describeChanges(changes), tone: 'quiet' }] : [];

export function describe(event: ExpeditionEvent): LogLine[] {
  switch (event.type) {
    case 'region':
      return [{ text: `The party enters ${REGIONS[event.region].name.replace('The', 'the')}.`, tone: 'big' }];
    case 'fight':
      return [{ text: `Fight ${event.number}: ${describeLine(event.enemies)}.`, tone: 'big' }];
    case 'phase':
      return [{ text: event.cry, tone: 'big' }];
    case 'round':
      return [
        { text: `Round ${event.round}. Dice: ${event.dice.filter(Boolean).join(', ')}`, tone: 'heading' },
        ...aside(event.changes),
      ];
    case 'reroll':
      return [
        { text: `Rolled again: ${event.rolled.map((die) => event.dice[die]).join(', ')}.`, tone: 'quiet' },
        ...aside(event.changes),
      ];
    case 'deed': {
      const { who, name, face, changes } = event;
      const text = `${who && `${who}, `}${name}${face ? ` with a ${face}` : ''}: ${describeChanges(changes)}`;
      return [{ text, tone: toneOf(changes) }];
    }
    case 'undo':
      return [{ text: 'That is taken back.', tone: 'quiet' }];
    case 'delegate':
      return [{ text: 'The expert takes over this fight.', tone: 'quiet' }];
    case 'victory':
      return [{ text: `The fight is won, and ${event.gold} gold with it.`, tone: 'good' }];
    case 'arrive':
      return [{ text: `${titleOf(event.place)}.`, tone: 'big' }];
    case 'chosen': {
      const { offer, names, roll } = event;
      const gains = listOf(offer.gains.map((gain) => describeGain(gain, names)));
      const parts = [`${offer.label || 'Chosen'}${roll ? `, rolling a ${roll}` : ''}`, gains];
      return [{ text: `${parts.filter(Boolean).join(': ')}.` }];
    }
    case 'end':
      return [{ text: event.won ? 'The dragon is slain!' : 'The last hero falls.', tone: 'big' }];
  }
}
