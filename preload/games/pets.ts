import type { Diagram } from '../../engine/pet/diagram/diagram.ts';
import type { DiaryPage } from '../../engine/pet/diary-words.ts';
import type { Milestone, Trick } from '../../engine/pet/growth.ts';
import type { Life } from '../../engine/pet/life.ts';
import type { Pace } from '../../engine/pet/pace.ts';
import type { Progress } from '../../engine/pet/progress.ts';
import type { ExportFormat, WorkshopCalls } from './pet-workshop.ts';

/** Its history holds only what the chart shows. */
export interface PetView extends Omit<Life, 'absence' | 'waited' | 'feeder' | 'growth' | 'diary'>, Progress {
  id: string;
  /** Which of the colours it wears. No two pets share one. */
  coat: number;
  /** Whether to send a desktop notification when it turns hungry at Companion pace. */
  notify: boolean;
  /** As in "begs for food". */
  doing: string;
  /** What happened at Companion pace since the player last tended it. */
  meanwhile: string | null;
  /** The ages that it reached and the tricks that it learned meanwhile. */
  news: Milestone[];
  /** Only at Companion pace. `lasts` tells how long the pet can be left. */
  feeder: { meals: number; room: number; lasts: string } | null;
  diary: DiaryPage[];
}

export interface PetsView {
  pets: PetView[];
  /** Empty when there is no room for another pet. */
  freeCoats: number[];
}

/** What is the same for every real pet. */
export interface StandardView {
  diagram: Diagram;
  hungerLine: number;
  /** The most nutrition or food there can be. */
  full: number;
  chartTicks: number;
}

export interface PetCalls extends WorkshopCalls {
  'pets.get'(input: null): PetsView;
  'pets.standard'(input: null): StandardView;
  /** Naming the coat keeps a double click from adopting twice. Without a pace it is Classic. */
  'pets.adopt'(input: { name: string; coat: number; pace?: Pace }): PetsView;
  'pets.rename'(input: { id: string; name: string }): PetsView;
  'pets.release'(input: { id: string }): PetsView;
  'pets.unrelease'(input: { id: string }): PetsView;
  'pets.feed'(input: { id: string }): PetsView;
  'pets.setToy'(input: { id: string; toy: boolean }): PetsView;
  'pets.askTrick'(input: { id: string; trick: Trick }): PetsView;
  'pets.setPaused'(input: { id: string; paused: boolean }): PetsView;
  'pets.setPace'(input: { id: string; pace: Pace }): PetsView;
  'pets.setNotify'(input: { id: string; notify: boolean }): PetsView;
  /** Runs one tick of a paused pet. */
  'pets.step'(input: { id: string }): PetsView;
  'pets.dismissMeanwhile'(input: { id: string }): PetsView;
  /** Gives the file's name, or null if the player cancelled. */
  'pets.export'(input: { id: string; format: ExportFormat }): string | null;
}

export interface PetNotices {
  /** After the clock has run a tick, or a pet has come back. */
  pets: PetsView;
}
