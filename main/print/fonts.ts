import figtreeExtended from '@fontsource-variable/figtree/files/figtree-latin-ext-wght-normal.woff2?inline';
import figtree from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline';
import frauncesExtended from '@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2?inline';
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline';
import frauncesVietnamese from '@fontsource-variable/fraunces/files/fraunces-vietnamese-wght-normal.woff2?inline';
import ranges from '@fontsource-variable/fraunces/unicode.json';

// Without its range, the Latin file builds "ś" from an s and a loose accent, which lands on the next letter.
const face = (family: string, url: string, subset: keyof typeof ranges): string =>
  `@font-face { font-family: ${family}; font-weight: 300 900; src: url(${url}); unicode-range: ${ranges[subset]}; }`;

/** The families "Body" and "Display". */
export const FONT_FACES = [
  face('Body', figtreeExtended, 'latin-ext'),
  face('Body', figtree, 'latin'),
  face('Display', frauncesVietnamese, 'vietnamese'),
  face('Display', frauncesExtended, 'latin-ext'),
  face('Display', fraunces, 'latin'),
].join('\n');
