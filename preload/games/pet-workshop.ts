import type { Diagram } from '../../engine/pet/diagram/diagram.ts';
import type { Action, Machine, Row } from '../../engine/pet/rows.ts';
import type { Comparison } from '../../engine/pet/workshop/check.ts';
import type { Example } from '../../engine/pet/workshop/examples.ts';
import type { Gap } from '../../engine/pet/workshop/faults.ts';
import type { TrialMove } from '../../engine/pet/workshop/trial.ts';
import type { TrialPet } from '../../engine/pet/workshop/turn.ts';

export type ExportFormat = 'svg' | 'pdf' | 'csv';

export interface TrialView {
  pet: TrialPet;
  age: number;
  action: Action | null;
  /** The action in words. */
  does: string;
  /** The last tick: the state before it, the index of its row or -1, and what the rows were asked about. */
  last: { from: string; row: number; situation: string } | null;
}

export interface WorkshopView {
  machine: Machine;
  diagram: Diagram;
  /** For each row, why it can never apply, or null if it can. */
  never: (string | null)[];
  gaps: Gap[];
  trial: TrialView;
  canUndo: boolean;
  examples: Example[];
  actions: { action: Action; does: string }[];
  /** The most nutrition or food there can be. */
  full: number;
}

/** Every change of the machine starts a new pet on it. */
export interface WorkshopCalls {
  'petWorkshop.get'(input: null): WorkshopView;
  'petWorkshop.setMachine'(input: { machine: Machine }): WorkshopView;
  /** Without an index it adds the row. */
  'petWorkshop.setRow'(input: { index: number | null; row: Row }): WorkshopView;
  'petWorkshop.undo'(input: null): WorkshopView;
  'petWorkshop.move'(input: { move: TrialMove }): WorkshopView;
  'petWorkshop.check'(input: null): Comparison;
  /** Takes the pet to the last tick of the story that the check tells. */
  'petWorkshop.showStory'(input: null): WorkshopView;
  /** Gives the file's name, or null if the player cancelled. */
  'petWorkshop.export'(input: { format: ExportFormat }): string | null;
}
