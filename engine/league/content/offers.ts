// What is offered after each battle.
import type { StopId } from './road.ts';

export interface Country {
  name: string;
  /** In their first forms: they arrive as the next battle's level has evolved them. */
  wild: string[];
  /** Where there are any, a gift follows the recruit. */
  machines: string[];
}

const list = (names: string): string[] => names.split(', ').filter(Boolean);

function country(name: string, wild: string, machines = ''): Country {
  return { name, wild: list(wild), machines: list(machines) };
}

/** Evolves those that the cartridges evolve by trading. */
export const TRADE = 'Link Cable';

// prettier-ignore
export const COUNTRY_AFTER: Record<StopId, Country> = {
  lab: country('Route 1', 'Pidgey, Rattata, Spearow, Nidoran-F, Nidoran-M'),
  route22: country('Viridian Forest', 'Caterpie, Weedle, Pikachu, Mankey, Oddish, Poliwag'),
  pewter: country('Mt. Moon', 'Zubat, Geodude, Paras, Clefairy, Jigglypuff, Sandshrew, Ekans', 'Mega Punch, Water Gun, Swift, Seismic Toss, Thunder Wave'),
  bridge: country('Cerulean Cape', 'Oddish, Bellsprout, Abra, Venonat, Pikachu, Caterpie'),
  cerulean: country('Routes 5 and 6', 'Meowth, Mankey, Psyduck, Magikarp, Farfetch’d, Krabby', 'Bubble Beam, Dig, Take Down, Mega Punch, Thunder Wave'),
  ship: country("Diglett's Cave and Route 11", 'Diglett, Drowzee, Sandshrew, Ekans, Shellder, Horsea, Mr. Mime'),
  vermilion: country('Rock Tunnel', 'Machop, Geodude, Onix, Voltorb, Magnemite, Cubone', 'Thunderbolt, Body Slam, Dig, Bubble Beam, Seismic Toss'),
  tower: country('Lavender Town and Route 8', 'Gastly, Cubone, Growlithe, Vulpix, Eevee, Doduo'),
  celadon: country('the Cycling Road', 'Snorlax, Doduo, Grimer, Porygon, Eevee, Slowpoke, Goldeen, Ditto', 'Mega Drain, Ice Beam, Rock Slide, Body Slam, Swords Dance, Double-Edge'),
  fuchsia: country('the Safari Zone', 'Exeggcute, Rhyhorn, Chansey, Scyther, Pinsir, Tauros, Kangaskhan, Dratini, Lickitung', 'Surf, Strength, Toxic, Thunder Wave, Mega Drain'),
  silph: country('Saffron City', 'Lapras, Hitmonlee, Hitmonchan, Jynx, Mr. Mime, Abra, Eevee'),
  saffron: country('the Seafoam Islands', 'Tentacool, Seel, Staryu, Shellder, Horsea, Slowpoke, Psyduck', 'Psychic, Surf, Earthquake, Thunderbolt, Reflect'),
  cinnabar: country('Cinnabar Island', 'Ponyta, Koffing, Magmar, Omanyte, Kabuto, Aerodactyl, Tangela', 'Fire Blast, Blizzard, Surf, Body Slam, Swords Dance'),
  viridian: country('the Power Plant', 'Electabuzz, Magnemite, Voltorb, Pikachu, Grimer, Porygon', 'Earthquake, Thunderbolt, Ice Beam, Rock Slide, Hyper Beam'),
  gate: country('Victory Road', 'Moltres, Machop, Geodude, Onix, Cubone, Venonat, Zubat', 'Thunderbolt, Psychic, Body Slam, Rock Slide, Mega Drain'),
  lorelei: country("the Plateau's frozen lake", 'Articuno, Lapras, Seel, Jynx, Poliwag, Goldeen, Krabby'),
  bruno: country("the Plateau's stormy ridge", 'Zapdos, Electabuzz, Spearow, Rhyhorn, Drowzee, Diglett', 'Earthquake, Blizzard, Ice Beam, Psychic, Hyper Beam'),
  agatha: country("the Plateau's high crags", 'Dratini, Aerodactyl, Kangaskhan, Scyther, Shellder, Magmar'),
  lance: country("the Plateau's hidden garden", 'Mew, Chansey, Tauros, Snorlax, Bulbasaur, Charmander, Squirtle', 'Blizzard, Thunderbolt, Earthquake, Surf, Fire Blast'),
  champion: country('Cerulean Cave', 'Mewtwo, Mew, Ditto, Chansey, Lickitung'),
};
