// Where each number of a position is kept. Other files import this as `at`, and read `pokemon[at.HP]`.

// In a Pokémon's record these are its own. In a side's record they are those of the Pokémon that is out, as changed.
export const ATTACK = 0;
export const DEFENSE = 1;
export const SPECIAL = 2;
export const SPEED = 3;
/** Two of them. */
export const TYPES = 4;
/** Four of them. */
export const MOVES = 6;
/** Four of them. A side's record holds PP only after Transform. */
export const PP = 10;

// The rest of a Pokémon's record.
export const HP = 14;
export const MAX_HP = 15;
export const LEVEL = 16;
export const BASE_SPEED = 17;
export const STATUS = 18;
export const SLEEP_LEFT = 19;
export const SLEPT = 20;
/** Its number in the Pokédex. No rule reads it, but the evaluation does. */
export const SPECIES = 21;
export const POKEMON_SIZE = 22;

// The rest of a side's record. These end when the Pokémon leaves.
/** Six of them: the four stats, then accuracy and evasion. */
export const STAGES = 14;
export const ACCURACY = 4;
export const EVASION = 5;
export const SUBSTITUTE = 20;
export const REFLECT = 21;
export const LIGHT_SCREEN = 22;
export const MIST = 23;
export const FOCUS_ENERGY = 24;
export const SEEDED = 25;
/** One more than Toxic's counter, or 0 without one. */
export const TOXIC = 26;
export const CONFUSION_LEFT = 27;
export const FLINCHED = 28;
export const RECHARGING = 29;
export const CHARGING = 30;
export const OUT_OF_REACH = 31;
export const THRASH_MOVE = 32;
export const THRASH_LEFT = 33;
export const RAGING = 34;
/** Thrash and Rage keep the accuracy of their last use. */
export const KEPT_ACCURACY = 35;
export const BIDE_LEFT = 36;
export const BIDE_DAMAGE = 37;
export const DISABLE_LEFT = 38;
export const DISABLED_SLOT = 39;
export const DISABLED_MOVE = 40;
export const TRAP_LEFT = 41;
export const TRAP_HELD = 42;
export const TRAP_DAMAGE = 43;
export const TRAPPED = 44;
export const TRANSFORMED = 45;
/** What Mirror Move would copy. */
export const LAST_MOVE = 46;
export const SELECTED_SLOT = 47;

// These outlast a switch.
export const ACTIVE = 48;
/** Whose stats it has, as an index into all twelve Pokémon. Transform changes it. */
export const FORM = 49;
export const SELECTED_MOVE = 50;
/** What Counter answers. */
export const SIDE_LAST_MOVE = 51;
export const SIDE_SIZE = 52;

/** In the position itself, ahead of the records. */
export const LAST_DAMAGE = 0;

// The values of STATUS.
export const HEALTHY = 0;
export const BURNED = 1;
export const POISONED = 2;
export const BADLY_POISONED = 3;
export const PARALYSED = 4;
/** This and those after it keep a Pokémon from moving. */
export const FROZEN = 5;
export const ASLEEP = 6;
/** Asleep by its own Rest, which the Sleep Clause does not count. */
export const RESTING = 7;
