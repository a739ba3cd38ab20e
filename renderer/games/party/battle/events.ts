// How a battle's events are played back, in a single battle or an expedition.
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, HeroView } from '../../../../engine/party/battle/view.ts';
import type { Potion } from '../../../../engine/party/tables.ts';
import type { Fighter } from './pieces.ts';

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

function withHealth<V extends BattleView>(view: V, { side, place, hp }: Fighter & { hp: number }): V {
  return side === 'hero' ? withHero(view, place, { hp }) : withFoe(view, { foe: place, hp });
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
      return withHealth(view, event);
    case 'undo':
      return event.heroes.reduce(
        (undone, { hero, was, nextLevelAt }) => withHero(undone, hero, was.now, { ...was, nextLevelAt }),
        event.foes.reduce(withFoe<V>, { ...view, round: event.round }),
      );
    case 'adjust':
      return event.fighters.reduce(withHealth<V>, view);
    // The rest of what happens at the table shows at once, with the position that follows it.
    default:
      return view;
  }
}
