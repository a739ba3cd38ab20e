// Writes the files that the source imports but git does not hold. Each goes in a folder named `generated`.
import { writeIcon } from './package/icons.ts';

writeIcon('main/window/generated/icon.png', 128);
