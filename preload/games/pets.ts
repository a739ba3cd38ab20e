import type { Diagram } from '../../engine/pet/diagram.ts';
import type { Life, Pace } from '../../engine/pet/life.ts';

export interface PetView extends Omit<Life, 'absence' | 'waited'> {
  id: string;
  /** Which of the colours it wears. No two pets share one. */
  coat: number;
  /** Whether to send a desktop notification when it turns hungry at Companion pace. */
  notify: boolean;
  /** As in "begs for food". */
  doing: string;
  /** What happened at Companion pace since the player last tended it. */
  meanwhile: string | null;
}

export interface PetsView {
  pets: PetView[];
  /** Empty when there is no room for another pet. */
  freeCoats: number[];
}

export interface PetCalls {
  'pets.get'(input: null): PetsView;
  'pets.diagram'(input: null): Diagram;
  /** Naming the coat keeps a double click from adopting twice. */
  'pets.adopt'(input: { name: string; coat: number }): PetsView;
  'pets.rename'(input: { id: string; name: string }): PetsView;
  'pets.release'(input: { id: string }): PetsView;
  'pets.unrelease'(input: { id: string }): PetsView;
  'pets.feed'(input: { id: string }): PetsView;
  'pets.setToy'(input: { id: string; toy: boolean }): PetsView;
  'pets.setPaused'(input: { id: string; paused: boolean }): PetsView;
  'pets.setPace'(input: { id: string; pace: Pace }): PetsView;
  'pets.setNotify'(input: { id: string; notify: boolean }): PetsView;
  /** Runs one tick of a paused pet. */
  'pets.step'(input: { id: string }): PetsView;
  'pets.dismissMeanwhile'(input: { id: string }): PetsView;
}

export interface PetNotices {
  /** After the clock has run a tick. */
  pets: PetsView;
}
