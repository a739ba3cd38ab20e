import { shorten } from '../../../engine/core/words.ts';

const LONGEST_NAME = 18;

/** A long name is cut, so that it cannot crowd out the other outcomes. */
export const winsLabel = (name: string): string => `${shorten(name, LONGEST_NAME)} wins`;
