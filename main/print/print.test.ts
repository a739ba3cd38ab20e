import { expect, it } from 'vitest';
import { escapeHtml } from './escape.ts';
import { printablePage } from './page.ts';
import { paperSize } from './paper.ts';

it.each([
  ['US', {}, 'Letter'],
  ['DE', {}, 'A4'],
  ['', { LC_ALL: 'C.UTF-8' }, 'A4'],
  ['US', { LC_PAPER: 'en_GB.UTF-8' }, 'A4'],
  ['FR', { LC_ALL: 'fr_CA.UTF-8', LC_PAPER: 'fr_FR' }, 'Letter'],
])('gives the paper of %s with %j', (country, environment, paper) => {
  expect(paperSize(country, environment)).toBe(paper);
});

it('draws each accented letter whole, from the font file that has it', () => {
  expect(escapeHtml('<Les\u0301na>')).toBe('&#60;Leśna&#62;');
  const faces = printablePage({ title: '', footer: '', styles: '', body: '' }).match(/@font-face {.*}/g)!;
  expect(faces.filter((face) => face.includes('unicode-range: U+'))).toHaveLength(5);
});
