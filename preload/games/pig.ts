import type { Suggestion } from '../../engine/pig/head-start/model.ts';
import type { PigAction, PigOptions } from '../../engine/pig/model.ts';
import type { Ticketed } from '../calls/analysis.ts';
import type { LocalTime, Whose } from '../calls/players.ts';

export interface TrainingDay {
  /** Counted from 1970. The positions are the `exercises` of this day. */
  day: number;
  /** Those given so far. */
  answers: PigAction['type'][];
  /** How many of the day's positions are still to be answered. */
  left: number;
  /** Days in a row on which every position was answered. */
  streak: number;
}

export interface Diagnosis {
  /** Null while there are too few choices to go by. */
  text: string | null;
  /** The matches that it rests on. */
  matches: number;
  settings: string;
}

export interface PigCalls {
  'pig.training'(input: LocalTime & { player: string }): TrainingDay;
  /** `day` may be yesterday by now: a set that was begun before midnight can be finished. */
  'pig.answer'(
    input: LocalTime & { player: string; day: number; index: number; answer: PigAction['type'] },
  ): TrainingDay;
  /** By seat; null for the computer, and for someone who has played too little. */
  'pig.headStarts'(input: Ticketed & { options: PigOptions }): (Suggestion | null)[];
  /** Null for someone who has finished no match for two. */
  'pig.diagnosis'(input: Ticketed & Whose): Diagnosis | null;
}
