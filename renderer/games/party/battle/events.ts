// How a battle's events are played back, in a single battle or an expedition.
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, HeroView } from '../../../../engine/party/battle/view.ts';
import type { Cue } from '../../../ui/match/table.ts';

function withHero<V extends BattleView>(
  view: V,
  index: number,
  now: Partial<HeroView['now']>,
  rest: Partial<HeroView> = {},
): V {
  const hero = view.heroes[index];
  return { ...view, heroes: view.heroes.with(index, { ...hero, ...rest, now: { ...hero.now, ...now } }) };
}

export function apply<V extends BattleView>(view: V, event: BattleEvent): V {
  switch (event.type) {
    case 'round':
      return { ...view, round: event.round };
    case 'foe-attack':
    case 'volley':
    case 'potion':
      return withHero(view, event.hero, { hp: event.hp });
    case 'hero-attack':
      return {
        ...withHero(view, event.hero, { experience: event.experience }),
        foeHp: view.foeHp.with(event.foe, event.hp),
      };
    case 'level-up':
      return withHero(view, event.hero, event.now, { nextLevelAt: event.nextLevelAt });
    case 'flight':
    case 'loot':
    case 'end':
      return view;
  }
}

export function cue(event: BattleEvent): Cue {
  if (event.type === 'round') return { ms: 160 };
  if (event.type === 'flight') return { ms: 700, sound: 'miss' };
  if (event.type === 'level-up' || event.type === 'potion' || event.type === 'loot') return { ms: 800, sound: 'gain' };
  if (event.type === 'end') return { ms: 400, sound: event.victory ? 'win' : 'loss' };
  return event.damage > 0 ? { ms: 480, sound: 'hit' } : { ms: 340, sound: 'miss' };
}
