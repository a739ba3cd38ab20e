// How a battle's events are played back, in a single battle or an expedition.
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, HeroView } from '../../../../engine/party/battle/view.ts';
import type { Potion } from '../../../../engine/party/tables.ts';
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

function withFoe<V extends BattleView>(view: V, { foe, hp }: { foe: number; hp: number }): V {
  return { ...view, foeHp: view.foeHp.with(foe, hp) };
}

function withPotions<V extends BattleView>(view: V, index: number, potion: Potion, gain: number): V {
  const { potions } = view.heroes[index];
  return withHero(view, index, {}, { potions: { ...potions, [potion]: potions[potion] + gain } });
}

const recovered = (hero: HeroView): HeroView =>
  hero.now.hp > 0 ? { ...hero, now: { ...hero.now, hp: hero.now.maxHp } } : hero;

export function apply<V extends BattleView>(view: V, event: BattleEvent): V {
  switch (event.type) {
    case 'round':
      return { ...view, round: event.round };
    case 'foe-attack':
    case 'volley':
      return withHero(view, event.hero, { hp: event.hp });
    case 'potion':
      return withPotions(withHero(view, event.hero, { hp: event.hp }), event.user, event.potion, -1);
    case 'loot':
      return withPotions(view, event.hero, event.potion, 1);
    case 'hero-attack':
      return withFoe(withHero(view, event.hero, { experience: event.experience }), event);
    case 'level-up':
      return withHero(view, event.hero, event.now, { nextLevelAt: event.nextLevelAt });
    case 'end':
      return event.recovers ? { ...view, heroes: view.heroes.map(recovered) } : view;
    case 'set-hp':
      return event.side === 'hero'
        ? withHero(view, event.place, { hp: event.hp })
        : withFoe(view, { foe: event.place, hp: event.hp });
    case 'undo':
      return event.heroes.reduce(
        (undone, { hero, was, nextLevelAt }) => withHero(undone, hero, was.now, { ...was, nextLevelAt }),
        event.foes.reduce(withFoe<V>, { ...view, round: event.round }),
      );
    case 'flight':
    case 'draw':
    case 'real-dice':
      return view;
  }
}

export function cue(event: BattleEvent): Cue {
  if (event.type === 'round') return { ms: 160 };
  if (event.type === 'flight') return { ms: 700, sound: 'miss' };
  if (event.type === 'level-up' || event.type === 'potion' || event.type === 'loot') return { ms: 800, sound: 'gain' };
  if (event.type === 'end') return { ms: 400 };
  if (!('damage' in event)) return { ms: 0 };
  return event.damage > 0 ? { ms: 480, sound: 'hit' } : { ms: 340, sound: 'miss' };
}
