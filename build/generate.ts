// Writes the files that the source imports but git does not hold. Each goes in a folder named `generated`.
import { writeCredits } from './credits.ts';
import { writeIcon } from './package/icons.ts';
import { assembleLayer } from './pokemon/assemble.ts';
import { extractPokemon } from './pokemon/extract.ts';

writeIcon('main/window/generated/icon.png', 128);
writeCredits('renderer/shell/generated/credits.json');
await extractPokemon();
await assembleLayer();
