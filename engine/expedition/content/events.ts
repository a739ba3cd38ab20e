// What can be met on the road between fights.
import { idsOf } from './effects.ts';
import type { Supply } from './numbers.ts';

/** `health` and `vigour`, which is maximum health, are for each hero. */
export interface Amount {
  kind: Supply | 'health' | 'vigour';
  amount: number;
}
/** Which relic, ability or hero it is gets settled on arrival. */
export type Prize = Amount | 'relic' | 'learn' | 'train';

export interface EventOption {
  label: string;
  gains: Prize[];
  /** A die decides: `gains` from this face up, and otherwise `losses`. */
  gamble?: { needs: number; losses: Amount[] };
}

export interface RoadEvent {
  name: string;
  text: string;
  options: EventOption[];
}

const some =
  (kind: Amount['kind']) =>
  (amount: number): Amount => ({ kind, amount });
const [gold, potions, health, vigour] = [some('gold'), some('potions'), some('health'), some('vigour')];
const [rope, torches, water, rations] = [some('rope'), some('torches'), some('water'), some('rations')];
const option = (label: string, ...gains: Prize[]): EventOption => ({ label, gains });
const gamble = (label: string, needs: number, gains: Prize[], losses: Amount[]): EventOption => ({
  label,
  gains,
  gamble: { needs, losses },
});
const event = (name: string, text: string, ...options: EventOption[]): RoadEvent => ({ name, text, options });

const TABLE = {
  chasm: event(
    'The chasm',
    'Something glints on a ledge far below, in the hand of someone who tried without a rope.',
    option('Climb down', rope(-3), health(-2), 'relic'),
    gamble('Jump for it', 4, ['relic'], [health(-4)]),
    option('Rest by the edge', health(3)),
  ),
  well: event(
    'The wishing well',
    'A voice from the bottom asks, politely, whether you have any change.',
    option('Toss in a purse', gold(-25), 'train'),
    option('Lower someone in', rope(-2), gold(30)),
    option('Fill your skins', water(4), health(2)),
  ),
  crypt: event(
    'The dark stair',
    'Steps lead down into a tomb. The carvings promise treasure, and show what became of the last visitors.',
    option('Light the way', torches(-5), gold(35)),
    option('Feel your way down', health(-4), 'relic'),
    option('Leave the dead in peace', vigour(1)),
  ),
  pilgrim: event(
    'The parched pilgrim',
    'An old woman sits in the dust. Her staff has seen a good deal more fighting than walking.',
    option('Share your water', water(-8), 'learn'),
    option('Give her medicine', potions(-3), 'train'),
    option('Ask for her blessing', health(3)),
  ),
  bear: event(
    'The hungry bear',
    'A bear lies across the mouth of its den, on top of a traveller’s pack.',
    option('Lure it off with food', rations(-3), potions(3), gold(15)),
    option('Drive it off with fire', torches(-4), health(-3), 'relic'),
    option('Tiptoe past', gold(5)),
  ),
  gambler: event(
    'The bone gambler',
    'A skeleton in a fine hat rattles a cup. It swears that the die is nobody you knew.',
    gamble('Stake your gold', 3, [gold(35)], [gold(-15)]),
    gamble('Stake your blood', 3, ['relic'], [vigour(-2)]),
    option('Admire the hat', potions(1)),
  ),
  shrine: event(
    'The red shrine',
    'The bowl on the altar is dry, and not from want of wine.',
    option('Offer blood', vigour(-2), 'train', 'learn'),
    option('Wash it clean', water(-6), health(6)),
    option('Pry out its gems', health(-2), gold(30)),
  ),
  wagon: event(
    'The burning wagon',
    'A merchant runs in circles while his whole stock goes up in smoke.',
    option('Douse the flames', water(-7), gold(20), potions(2)),
    option('Dash in for the strongbox', health(-4), 'relic'),
    option('Pick up what rolled clear', potions(1), torches(2)),
  ),
  duellist: event(
    'The old duellist',
    'He has held this bridge for thirty years, and is dreadfully bored.',
    option('Spar with him', health(-4), 'train'),
    option('Trade supper for stories', rations(-2), 'learn'),
    option('Wade the river', water(3), health(1)),
  ),
  spring: event(
    'The hot spring',
    'Steam drifts over a pool as clear as glass. Nothing at all is lurking in it.',
    option('Soak', health(6)),
    option('Bottle it', water(-4), potions(4)),
    option('Dive for coins', gold(20)),
  ),
  mushrooms: event(
    'The ring of mushrooms',
    'They glow faintly, and one of them appears to be humming.',
    gamble('Eat them raw', 3, [vigour(3)], [health(-4)]),
    option('Stew them', rations(-2), vigour(2)),
    option('Brew them', potions(2)),
  ),
  forge: event(
    'The cold forge',
    'The smith is long gone, but the anvil still rings true.',
    option('Fire it up', torches(-6), health(-2), 'train'),
    option('Melt down your coins', gold(-30), 'relic'),
    option('Sell the scrap', gold(15)),
  ),
  prisoner: event(
    'The hanging cage',
    'A scout swings overhead, and would like to come down before the owners return.',
    option('Throw her a line', rope(-2), 'learn'),
    gamble('Shoot the chain', 3, [gold(25), potions(2)], [health(-3)]),
    option('Loot the camp below', rations(2), gold(10)),
  ),
  library: event(
    'The sunken library',
    'Most of the books are mud. A few, on the highest shelf, are whispering.',
    option('Read all night', torches(-4), 'learn'),
    option('Answer the whispers', vigour(-1), 'relic'),
    option('Sleep in the dry', health(4)),
  ),
};

export type EventId = keyof typeof TABLE;
export const EVENTS: Record<EventId, RoadEvent> = TABLE;
export const EVENT_IDS = idsOf(EVENTS);
