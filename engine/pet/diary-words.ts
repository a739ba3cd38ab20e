// The diary in the pet's own voice.
import { formatNumber, listOf, plural } from '../core/words.ts';
import { describeTicks, MILESTONE_WORDS } from './describe.ts';
import { lengthOf, onlyWaited, type Diary, type Entry } from './diary.ts';
import { DAY } from './pace.ts';

export interface DiaryPage {
  /** As in "Day 3" or "Days 5 to 9". */
  title: string;
  /** What it learned or became, or ''. */
  news: string;
  text: string;
}

const PLAYFUL = [
  'The ball hid under the rug, but I found it.',
  'I bounced so high that I touched the flags.',
  'I chased my tail. It got away.',
  'A bird watched me through the window, so I showed off.',
  'I knocked a book off the shelf. Nobody saw.',
  'I raced the ball to the wall and won twice.',
  'I found the warm spot where the sun lands.',
  'I tried to catch the lamplight. Tomorrow I will.',
  'I have decided that the ball is my second best friend.',
  'I slid the whole length of the floor on my tummy.',
  'I sneezed, and my leaves stood on end.',
  'I invented a game. The ball does not know the rules.',
  'I sang to the moon. It stayed to the end.',
];

const DULL = [
  'I counted the stripes on the wall. A ball would be nice.',
  'I watched a cloud go by, and wished that I had a toy.',
  'I lay on the rug and thought about balls.',
];

function aside({ day, ticks }: Entry, seed: number): string {
  const lines = ticks.playing >= ticks.bored ? PLAYFUL : DULL;
  return ticks.playing + ticks.bored > ticks.hungry ? lines[(day + seed) % lines.length] : '';
}

function tell(entry: Entry, seed: number): string {
  const { ticks, fed, shown } = entry;
  if (lengthOf(entry) > 0 && onlyWaited(entry)) return 'I sat by my bowl and waited for you.';
  const did = [
    ticks.playing > 0 && `played for ${describeTicks(ticks.playing)}`,
    ticks.bored > 0 && `was bored for ${describeTicks(ticks.bored)}`,
    ticks.eating > 0 && `had ${plural(ticks.eating, 'meal')} by myself`,
    ticks.hungry > 0 && `was hungry for ${describeTicks(ticks.hungry)}`,
  ].filter((part) => part !== false);
  const sentences = [
    aside(entry, seed),
    fed && 'You came and fed me.',
    shown.length > 0 && `I showed you ${shown.length > 1 ? plural(shown.length, 'trick') : 'a trick'}.`,
    did.length > 0 && `I ${listOf(did)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'The day has only just begun.';
}

/** Newest first. `seed` keeps two pets from writing the same on the same day. */
export function describeDiary({ past, today }: Diary, seed: number): DiaryPage[] {
  return [today, ...past.toReversed()].map((entry) => {
    const first = entry.day;
    const last = entry.day + lengthOf(entry) / DAY - 1;
    const days = last > first ? `Days ${formatNumber(first)} to ${formatNumber(last)}` : `Day ${formatNumber(first)}`;
    const reached = listOf(entry.milestones.map((milestone) => MILESTONE_WORDS[milestone]));
    return {
      title: entry === today ? `${days}, so far` : days,
      news: reached && `I ${reached}!`,
      text: tell(entry, seed),
    };
  });
}
