import { Refusal } from '../../../../engine/core/result.ts';
import { drawDiagram } from '../../../../engine/pet/diagram/diagram.ts';
import { STANDARD } from '../../../../engine/pet/machine.ts';
import { FULL } from '../../../../engine/pet/pet.ts';
import { describeAction, describeSituation } from '../../../../engine/pet/row-words.ts';
import { ACTIONS, type Machine } from '../../../../engine/pet/rows.ts';
import { compare, differences, type Comparison } from '../../../../engine/pet/workshop/check.ts';
import { machineSchema } from '../../../../engine/pet/workshop/edit.ts';
import { EXAMPLES } from '../../../../engine/pet/workshop/examples.ts';
import { explore, type Visit } from '../../../../engine/pet/workshop/explore.ts';
import { findGaps, whyNever } from '../../../../engine/pet/workshop/faults.ts';
import { moveTrial, newTrial, trialAt, type Trial, type TrialMove } from '../../../../engine/pet/workshop/trial.ts';
import type { TrialView, WorkshopView } from '../../../../preload/games/pet-workshop.ts';
import type { DataFolder } from '../../../storage/data-folder.ts';
import { Document } from '../../../storage/document.ts';
import type { Subject } from '../export/subject.ts';

const MOST_UNDOS = 200;

type Study = { visits: Visit[] } & Pick<WorkshopView, 'diagram' | 'never' | 'gaps'>;

function study(machine: Machine): Study {
  const visits = explore(machine);
  return {
    visits,
    diagram: drawDiagram(machine, visits, 'screen'),
    never: machine.rows.map((_row, index) => whyNever(machine, visits, index)),
    gaps: findGaps(machine, visits),
  };
}

function presentTrial({ pet, age, last, history }: Trial): TrialView {
  const { action } = history[history.length - 1];
  return {
    pet,
    age,
    action,
    does: describeAction(action),
    last: last && { from: last.situation.from, row: last.row, situation: describeSituation(last.situation) },
  };
}

/** The player's own machine, which is saved, and the pet that runs on it, which is not. */
export class Workshop {
  private readonly document: Document<Machine>;
  private earlier: Machine[] = [];
  private trial: Trial;
  /** Made when first needed, so that starting the app does not wait for it. */
  private studied?: Study;

  constructor(data: DataFolder) {
    this.document = new Document(data, {
      name: 'pet-workshop',
      title: 'workshop machine',
      schema: machineSchema,
      empty: STANDARD,
    });
    this.trial = newTrial(this.machine);
  }

  get machine(): Machine {
    return this.document.value;
  }

  get view(): WorkshopView {
    const { visits, ...findings } = this.study;
    return {
      ...findings,
      machine: this.machine,
      trial: presentTrial(this.trial),
      canUndo: this.earlier.length > 0,
      examples: EXAMPLES,
      actions: ACTIONS.map((action) => ({ action, does: describeAction(action) })),
      full: FULL,
    };
  }

  get subject(): Subject {
    const { age, history } = this.trial;
    return { name: 'Workshop pet', machine: this.machine, age, history };
  }

  change(machine: Machine): void {
    this.replace(machine, [...this.earlier, this.machine].slice(-MOST_UNDOS));
  }

  undo(): void {
    const machine = this.earlier.at(-1);
    if (!machine) throw new Refusal('stale', 'There is nothing left to undo.');
    this.replace(machine, this.earlier.slice(0, -1));
  }

  move(move: TrialMove): void {
    this.trial = moveTrial(this.machine, this.trial, move);
  }

  check(): Comparison {
    return compare(this.machine, this.study.visits);
  }

  showStory(): void {
    this.trial = trialAt(this.machine, differences(this.machine, this.study.visits).at(0));
  }

  private get study(): Study {
    return (this.studied ??= study(this.machine));
  }

  private replace(machine: Machine, earlier: Machine[]): void {
    this.document.write(machine);
    this.earlier = earlier;
    this.studied = undefined;
    this.trial = newTrial(machine);
  }
}
