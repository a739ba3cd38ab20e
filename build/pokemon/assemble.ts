// Assembles the one WebAssembly function of Expert's network, as bytes that any bundler can carry.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import loadAssembler from 'wabt';

const FOLDER = 'engine/pokemon/teams/search';

export async function assembleLayer(): Promise<void> {
  const assembler = await loadAssembler();
  const module = assembler.parseWat('layer.wat', readFileSync(`${FOLDER}/layer.wat`, 'utf8'));
  mkdirSync(`${FOLDER}/generated`, { recursive: true });
  writeFileSync(`${FOLDER}/generated/layer.json`, JSON.stringify([...module.toBinary({}).buffer]));
}
