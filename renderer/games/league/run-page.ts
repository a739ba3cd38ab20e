import { property } from 'lit/decorators.js';
import type { RunAction } from '../../../engine/league/model.ts';
import type { OpenRun } from '../../../preload/games/league.ts';
import { View } from '../../ui/view.ts';

/** The base of each page of a run. It fires `act` with what the player chose. */
export abstract class RunPage extends View {
  @property({ attribute: false }) run!: OpenRun;

  protected act(action: RunAction): void {
    this.emit('act', action);
  }
}
