import { customElement } from 'lit/decorators.js';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import { FieldBoard } from './field-board.ts';

@customElement('dh-party-board')
export class PartyBoard extends FieldBoard<PartyTypes> {
  protected battleEvent(event: BattleEvent | null): BattleEvent | null {
    return event;
  }
}
