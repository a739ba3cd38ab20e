// What a game master gives the party, shared out.
import { unwrap } from '../core/result.ts';
import { formatNumber, listOf } from '../core/words.ts';
import { experienceNeeded, type Character } from './character.ts';
import { GOLD, type Treasure } from './encounters/model.ts';
import { withGain, type Gain } from './gain.ts';
import { addItem } from './inventory.ts';
import { LIMITS } from './tables.ts';

export interface Award {
  /** For each character. */
  experience: number;
  treasure: Treasure;
  /** By item, the place in the party of the one who gets all of it. Any other item is dealt round. */
  takers: Map<string, number>;
}

/** A level uses up all experience, so the award comes in parts that each end at one, and none of it is lost. */
function inLevels({ level, experience }: Character, total: number): number[] {
  const parts: number[] = [];
  let left = total;
  for (let reached = level; left > 0; reached++) {
    const needed = Math.max(1, experienceNeeded(reached) - (reached === level ? experience : 0));
    const part = reached < LIMITS.level ? Math.min(left, needed) : left;
    parts.push(part);
    left -= part;
  }
  return parts;
}

/** What does not divide evenly goes to the next in turn, so that the first does not get every odd piece. */
function deal({ treasure, takers }: Award, hands: number): Treasure[] {
  const dealt = Array.from({ length: hands }, (): Treasure => []);
  let next = 0;
  for (const { item, count } of treasure) {
    const taker = takers.get(item);
    if (taker !== undefined) {
      dealt[taker].push({ item, count });
      continue;
    }
    const odd = count % hands;
    dealt.forEach((hand, place) => {
      const share = Math.floor(count / hands) + Number((place - next + hands) % hands < odd);
      if (share > 0) hand.push({ item, count: share });
    });
    next = (next + odd) % hands;
  }
  return dealt;
}

export interface Share {
  gain: Gain;
  items: Treasure;
  before: Character;
  after: Character;
}

/** Throws a Refusal if someone's sheet has no room for their share. */
export function shareOut(party: Character[], award: Award): Share[] {
  const hands = deal(award, party.length);
  return party.map((before, place) => {
    const items = hands[place];
    items.reduce((stocked, { item, count }) => unwrap(addItem(stocked, item, count)), before);
    const gain = { experience: inLevels(before, award.experience), items };
    return { gain, items, before, after: withGain(before, gain) };
  });
}

/** For the journal. */
export function describeAward({ experience }: Award, shares: Share[]): string {
  const names = listOf(shares.map(({ before }) => before.name));
  const gifts = shares.filter(({ items }) => items.length > 0);
  const risen = shares.filter(({ before, after }) => after.level > before.level);
  const amounts = (items: Treasure): string =>
    listOf(items.map(({ item, count }) => `${formatNumber(count)} ${item === GOLD ? item : `× ${item}`}`));
  return [
    ...(experience > 0
      ? [`${names} earned ${formatNumber(experience)} experience${shares.length > 1 ? ' each' : ''}.`]
      : []),
    ...risen.map(({ after }) => `${after.name} reached level ${after.level}.`),
    ...gifts.map(({ before, items }) => `${before.name} got ${amounts(items)}.`),
  ].join(' ');
}
