// What can be met on the road between fights.
import { idsOf } from './effects.ts';
import type { Supply } from './numbers.ts';

/** `health` and `vigour`, which is maximum health, are for each hero. */
export interface Amount {
  kind: Supply | 'health' | 'vigour';
  amount: number;
}
/** Which relic, ability or hero it is gets settled on arrival. */
export type Prize = Amount | 'relic' | 'learn' | 'train' | 'die';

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
const gold = some('gold');
const potions = some('potions');
const health = some('health');
const vigour = some('vigour');
const rope = some('rope');
const torches = some('torches');
const water = some('water');
const rations = some('rations');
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
    option('Climb down', rope(-1), 'relic'),
    gamble('Jump for it', 4, ['relic'], [health(-4)]),
    option('Rest by the edge', health(3)),
  ),
  well: event(
    'The wishing well',
    'A voice from the bottom asks, politely, whether you have any change.',
    option('Toss in a purse', gold(-25), 'train'),
    option('Lower someone in', rope(-1), gold(50)),
    option('Fill your skins', water(1), health(2)),
  ),
  crypt: event(
    'The dark stair',
    'Steps lead down into a tomb. The carvings promise treasure, and show what became of the last visitors.',
    option('Light the way', torches(-1), gold(20), 'relic'),
    option('Feel your way down', health(-4), 'relic'),
    option('Leave the dead in peace', vigour(1)),
  ),
  pilgrim: event(
    'The parched pilgrim',
    'An old woman sits in the dust. Her staff has seen a good deal more fighting than walking.',
    option('Share your water', water(-1), 'learn', health(2)),
    option('Give her medicine', potions(-1), 'train'),
    option('Ask for her blessing', health(3)),
  ),
  bear: event(
    'The hungry bear',
    'A bear lies across the mouth of its den, on top of a traveller’s pack.',
    option('Lure it off with food', rations(-1), potions(2), gold(15)),
    option('Drive it off with fire', torches(-1), 'relic'),
    option('Tiptoe past', rope(1)),
  ),
  gambler: event(
    'The bone gambler',
    'A skeleton in a fine hat rattles a cup. It swears that the die is nobody you knew.',
    gamble('Stake your gold', 3, [gold(35)], [gold(-15)]),
    gamble('Stake your blood', 3, ['die'], [vigour(-2)]),
    option('Admire the hat', potions(1)),
  ),
  shrine: event(
    'The red shrine',
    'The bowl on the altar is dry, and not from want of wine.',
    option('Offer blood', vigour(-2), 'train', 'learn'),
    option('Wash it clean', water(-1), health(6), vigour(1)),
    option('Pry out its gems', health(-2), gold(30)),
  ),
  wagon: event(
    'The burning wagon',
    'A merchant runs in circles while his whole stock goes up in smoke.',
    option('Douse the flames', water(-1), gold(30), potions(1)),
    option('Dash in for the strongbox', health(-4), 'relic'),
    option('Pick up what rolled clear', torches(1), rope(1)),
  ),
  duellist: event(
    'The old duellist',
    'He has held this bridge for thirty years, and is dreadfully bored.',
    option('Spar with him', health(-4), 'train'),
    option('Trade supper for stories', rations(-1), 'learn'),
    option('Wade the river', water(1), health(1)),
  ),
  spring: event(
    'The hot spring',
    'Steam drifts over a pool as clear as glass. Nothing at all is lurking in it.',
    option('Soak', health(5)),
    option('Bottle it', water(-1), potions(2)),
    option('Dive for coins', gold(20)),
  ),
  mushrooms: event(
    'The ring of mushrooms',
    'They glow faintly, and one of them appears to be humming.',
    gamble('Eat them raw', 3, [vigour(3)], [health(-4)]),
    option('Stew them', rations(-1), vigour(2)),
    option('Brew them', potions(1)),
  ),
  forge: event(
    'The cold forge',
    'The smith is long gone, but the anvil still rings true.',
    option('Fire it up', torches(-1), 'train'),
    option('Melt down your coins', gold(-30), 'die'),
    option('Sell the scrap', gold(15)),
  ),
  prisoner: event(
    'The hanging cage',
    'A scout swings overhead, and would like to come down before the owners return.',
    option('Throw her a line', rope(-1), 'learn'),
    gamble('Shoot the chain', 3, [gold(25), potions(1)], [health(-3)]),
    option('Loot the camp below', rations(1), gold(10)),
  ),
  library: event(
    'The sunken library',
    'Most of the books are mud. A few, on the highest shelf, are whispering.',
    option('Read all night', torches(-1), 'learn'),
    option('Answer the whispers', vigour(-1), 'die'),
    option('Sleep in the dry', health(4)),
  ),
};

export type EventId = keyof typeof TABLE;
export const EVENTS: Record<EventId, RoadEvent> = TABLE;
export const EVENT_IDS = idsOf(EVENTS);
