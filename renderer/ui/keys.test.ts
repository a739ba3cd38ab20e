import { expect, it } from 'vitest';
import { meaningsOf } from './keys.ts';

it.each([
  ['Russian', 'к', 'KeyR', false, 'R'],
  ['Russian capitals', 'Р', 'KeyH', true, 'H'],
  ['Greek', 'ρ', 'KeyR', false, 'R'],
  ['Greek', ';', 'KeyQ', false, 'Q'],
  ['French', '&', 'Digit1', false, '1'],
  ['French, with Shift', '1', 'Digit1', true, '1'],
  ['Czech', 'ě', 'Digit2', false, '2'],
  ['Dvorak', 'r', 'KeyO', false, 'R'],
  ['Dvorak', 'p', 'KeyR', false, 'P'],
  ['Dvorak', ',', 'KeyW', false, ','],
  ['AZERTY', 'a', 'KeyQ', false, 'A'],
  ['Russian', '?', 'Digit7', true, '?'],
  ['US', '!', 'Digit1', true, '!'],
])('on a %s layout, %s at %s falls back no further than it should', (_layout, key, code, shiftKey, last) => {
  expect(meaningsOf({ key, code, shiftKey }).at(-1)).toBe(last);
});
