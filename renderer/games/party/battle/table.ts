import { html } from 'lit';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, HeroView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/game.ts';
import type { Cue, Table } from '../../../ui/match/table.ts';
import { saveSheets } from '../sheets/commands.ts';
import './board.ts';

function withHero(
  view: BattleView,
  index: number,
  now: Partial<HeroView['now']>,
  rest: Partial<HeroView> = {},
): BattleView {
  const hero = view.heroes[index];
  return { ...view, heroes: view.heroes.with(index, { ...hero, ...rest, now: { ...hero.now, ...now } }) };
}

function apply(view: BattleView, event: BattleEvent): BattleView {
  switch (event.type) {
    case 'round':
      return { ...view, round: event.round };
    case 'foe-attack':
    case 'volley':
      return withHero(view, event.hero, { hp: event.hp });
    case 'hero-attack':
      return {
        ...withHero(view, event.hero, { experience: event.experience }),
        foeHp: view.foeHp.with(event.foe, event.hp),
      };
    case 'level-up':
      return withHero(view, event.hero, event.now, { nextLevelAt: event.nextLevelAt });
    case 'end':
      return view;
  }
}

function cue(event: BattleEvent): Cue {
  if (event.type === 'round') return { ms: 160 };
  if (event.type === 'level-up') return { ms: 800, sound: 'gain' };
  if (event.type === 'end') return { ms: 400, sound: event.victory ? 'win' : 'loss' };
  return event.damage > 0 ? { ms: 480, sound: 'hit' } : { ms: 340, sound: 'miss' };
}

export const battleTable: Table<PartyTypes> = {
  board: (stage) => html`<dh-party-board .stage=${stage}></dh-party-board>`,
  apply,
  cue,
  giveUpNote: 'The party keeps the wounds and the experience that it has so far.',
  afterwards: ({ options }, { isOwn }) => ({
    buttons: html`${isOwn ? html`<button @click=${() => saveSheets(options.members)}>Save party…</button>` : ''}`,
  }),
};
