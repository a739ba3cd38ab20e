import { html, noChange, type TemplateResult } from 'lit';
import restartIcon from '~icons/lucide/rotate-ccw';
import { peopleIn, scoreOf } from '../../../../engine/core/seats.ts';
import type { BattleEvent } from '../../../../engine/pokemon/model.ts';
import type { PokemonTypes } from '../../../../engine/pokemon/types.ts';
import { icon } from '../../../ui/icon.ts';
import type { Cue, Stage, Table } from '../../../ui/match/table.ts';
import { go } from '../../../ui/route.ts';
import '../chances.ts';
import { FLIGHT_MS, strikeSound } from '../scene/effects.ts';
import { apply } from './apply.ts';
import './board.ts';

function cue(event: BattleEvent): Cue {
  switch (event.type) {
    case 'move':
      return { ms: event.isAttack ? 260 : 420 };
    case 'hit':
      return {
        ms: 600,
        sound: event.damage > 0 ? strikeSound(event.moveType) : 'block',
        causes: [{ name: 'blow', ms: FLIGHT_MS, sound: 'swing' }],
      };
    case 'stage':
      return { ms: 600, sound: !event.changed ? 'miss' : event.isUp ? 'boost' : 'weaken' };
    case 'faint':
      return { ms: 700, sound: 'fall' };
    case 'begin':
      return { ms: 450, sound: 'reveal' };
    default:
      return { ms: 450, sound: 'miss' };
  }
}

function aside({ view, seats, settled, outcome }: Stage<PokemonTypes>): TemplateResult {
  const result = outcome ? scoreOf(outcome, 0) : undefined;
  return html`<dh-pokemon-chances
      .names=${seats.map(({ name }) => name)}
      .people=${peopleIn(seats)}
      .asked=${outcome ? undefined : settled ? view.state : noChange}
      .result=${result}
    ></dh-pokemon-chances>
    <button title="Choose two Pokémon again. This battle stays in History." @click=${() => go('pokemon', 'classic')}>
      ${icon(restartIcon)} Restart
    </button>`;
}

export const classicTable: Table<PokemonTypes> = {
  board: (stage) => html`<dh-pokemon-board .stage=${stage}></dh-pokemon-board>`,
  apply,
  cue,
  aside,
  lobby: ['pokemon', 'classic'],
};
