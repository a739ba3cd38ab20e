import type { LogLine } from '../core/game.ts';
import { capitalize, listOf } from '../core/words.ts';
import { EFFECTS, isLasting, type EffectKind } from './content/effects.ts';
import { EVENTS, type EventId } from './content/events.ts';
import { PARTY_SIZE } from './content/numbers.ts';
import { REGIONS } from './content/regions.ts';
import type { Change, Consequence } from './fight/model.ts';
import type { ExpeditionEvent } from './model.ts';
import { isCost } from './road/gains.ts';
import type { Gain, Place } from './road/model.ts';
import { describeGain, describeLine } from './view/texts.ts';

const TITLES = { boon: 'A parting gift', spoils: 'The spoils', camp: 'A camp', trader: 'A trader' };

export function titleOf(place: Place): string {
  return place in TITLES ? TITLES[place as keyof typeof TITLES] : EVENTS[place as EventId].name;
}

const CONSEQUENCES: Record<Consequence, (amount: number) => string> = {
  blocked: (amount) => (amount > 0 ? `blocks ${amount}` : 'is unharmed'),
  dodged: () => 'dodges',
  sickened: (amount) => `takes ${amount}`,
  holds: () => 'holds out until the round is over',
  fall: () => 'falls',
  flee: () => 'flees with some of the gold',
  rise: (amount) => `rises with ${amount} health`,
  summon: () => 'appears',
  broken: () => 'has its move broken',
  anger: (amount) => `will strike ${amount} harder`,
  steal: (face) => `takes away a ${face}`,
  hex: (face) => `turns a ${face} over`,
  dull: () => 'lowers the dice',
  pilfer: () => 'takes a potion',
};

function told({ kind, amount }: Change): string {
  return kind in CONSEQUENCES ? CONSEQUENCES[kind as Consequence](amount) : EFFECTS[kind as EffectKind].told(amount);
}

const addsUp = (kind: Change['kind']): boolean => isLasting(kind) || kind === 'damage' || kind === 'holds';

/** Tells once of what a unit gets of one kind, however many blows or relics give it. */
function summed(changes: Change[]): Change[] {
  const sums: Change[] = [];
  for (const change of changes) {
    const earlier = sums.find(
      ({ kind, unit, name }) => addsUp(kind) && kind === change.kind && unit === change.unit && name === change.name,
    );
    if (earlier) earlier.amount += change.amount;
    else sums.push({ ...change });
  }
  return sums;
}

/** What several can have at once, in the plural. */
function toldOfMany({ kind, amount }: Change): string | null {
  if (isLasting(kind)) return kind === 'bound' ? 'are bound' : `get ${amount} ${kind}`;
  if (kind === 'heal' || kind === 'revive') return `regain ${amount}`;
  return kind === 'pay' ? `pay ${amount} health` : null;
}

/** Joins those who get the same thing one after another, as in "4 heroes get 3 guard". */
function grouped(changes: Change[]): { unit: number | null; who: string; what: string }[] {
  const groups: Change[][] = [];
  for (const change of summed(changes)) {
    const last = groups.at(-1);
    const isAlike = last?.[0].kind === change.kind && last[0].amount === change.amount;
    if (isAlike && toldOfMany(change) && last.every(({ unit }) => unit !== change.unit)) last.push(change);
    else groups.push([change]);
  }
  return groups.map(([first, ...others]) => {
    const { unit, name } = first;
    const what = toldOfMany(first);
    if (others.length === 0 || !what) return { unit, who: name, what: told(first) };
    return {
      unit: null,
      who: `${others.length + 1} ${unit < PARTY_SIZE ? 'heroes' : 'enemies'}`,
      what,
    };
  });
}

export function describeChanges(changes: Change[]): string {
  const clauses: { unit: number | null; who: string; told: string[] }[] = [];
  for (const { unit, who, what } of grouped(changes)) {
    const last = clauses.at(-1);
    if (unit !== null && last?.unit === unit && last.who === who) last.told.push(what);
    else clauses.push({ unit, who, told: [what] });
  }
  const text = clauses.map((clause) => `${clause.who} ${listOf(clause.told)}`).join('; ');
  return changes.length > 0 ? `${capitalize(text)}.` : 'Nothing comes of it.';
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
      return [{ text: `The party enters ${REGIONS[event.region].name}.`, tone: 'big' }];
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
    case 'rope':
      return [{ text: 'The party leaves the path, and a rope with it.', tone: 'quiet' }];
    case 'arrive':
      return [{ text: `${titleOf(event.place)}.`, tone: 'big' }];
    case 'chosen': {
      const { offer, names, roll } = event;
      const inWords = (gains: Gain[]): string => listOf(gains.map((gain) => describeGain(gain, names)));
      const bought = inWords(offer.gains.filter((gain) => !isCost(gain)));
      const price = inWords(offer.gains.filter(isCost));
      const gains = bought && price ? `${bought} (${price})` : bought || price;
      const parts = [`${offer.label || 'Chosen'}${roll ? `, rolling a ${roll}` : ''}`, gains];
      return [{ text: `${parts.filter(Boolean).join(': ')}.` }];
    }
    case 'end':
      return [{ text: event.won ? 'The dragon is slain!' : 'The last hero falls.', tone: 'big' }];
  }
}
