import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameTypes } from '../../../engine/core/game.ts';
import { View } from '../view.ts';
import type { Stage } from './table.ts';

/** The base of every game's board. */
export abstract class Board<T extends GameTypes> extends View {
  @property({ attribute: false }) stage!: Stage<T>;

  /** Called as each of an event's causes begins: the moment to throw its die or swing its blow. */
  protected leadUp?(cause: string, event: T['event']): void;

  /** Called once the board shows an event's result: the moment for flinches and numbers. */
  protected abstract perform(event: T['event']): void;

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('stage');
    const { beat, event, cause } = this.stage;
    if (before && before.beat !== beat && event !== null) this.perform(event);
    if (cause && cause !== before?.cause) this.leadUp?.(cause.name, cause.event);
  }
}
