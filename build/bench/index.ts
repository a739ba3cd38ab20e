// Runs every *.bench.ts here, or those named on the command line. Each exports a function that gives its figures.
import fs from 'node:fs';
import os from 'node:os';
import { openDisplay } from '../display.ts';
import type { Figure } from './measure.ts';

const SUFFIX = '.bench.ts';
const all = fs
  .readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. The choices are ${all.join(', ')}.`);
  process.exit(2);
}

function report({ name, value, unit, atLeast, atMost, detail }: Figure): void {
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target = atLeast !== undefined ? `at least ${atLeast}` : atMost !== undefined && `at most ${atMost}`;
  const verdict = target ? ` (target ${target}${unit}: ${isMet ? 'met' : 'MISSED'})` : '';
  console.log(`  ${name}: ${Number(value.toPrecision(3))}${unit}${verdict}\n    ${detail}`);
  if (!isMet) process.exitCode = 1;
}

const closeDisplay = await openDisplay();
console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  const suite = (await import(`./${name}${SUFFIX}`)) as { default(): Figure[] | Promise<Figure[]> };
  (await suite.default()).forEach(report);
}
closeDisplay();
