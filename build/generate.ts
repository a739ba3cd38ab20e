// Writes the files that the source imports but git does not hold. Each goes in a folder named `generated`.
import { writeIcon } from './package/icons.ts';
import { extractPokemon } from './pokemon/extract.ts';

writeIcon('main/window/generated/icon.png', 128);
await extractPokemon();
