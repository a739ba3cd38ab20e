import { describeAbsence, describeDoing, describeOutlook } from '../../../engine/pet/describe.ts';
import { drawDiagram } from '../../../engine/pet/diagram/diagram.ts';
import { describeDiary } from '../../../engine/pet/diary-words.ts';
import { MEALS } from '../../../engine/pet/feeder.ts';
import { HUNGER_LINE, STANDARD } from '../../../engine/pet/machine.ts';
import { FULL } from '../../../engine/pet/pet.ts';
import { progressOf } from '../../../engine/pet/progress.ts';
import { CHART_TICKS } from '../../../engine/pet/trace.ts';
import { explore } from '../../../engine/pet/workshop/explore.ts';
import type { PetsView, PetView, StandardView } from '../../../preload/games/pets.ts';
import { MOST_PETS, type Kept } from './saved.ts';

export function freeCoats(pets: Kept[]): number[] {
  return [...Array(MOST_PETS).keys()].filter((coat) => pets.every((kept) => kept.coat !== coat));
}

function presentPet({ life, ...kept }: Kept): PetView {
  const { absence, waited, feeder, growth, diary, history, ...shown } = life;
  return {
    ...kept,
    ...shown,
    ...progressOf(growth),
    history: history.slice(-CHART_TICKS - 1),
    doing: describeDoing(life.pet),
    meanwhile: describeAbsence(life),
    news: absence?.milestones ?? [],
    feeder: life.pace === 'companion' ? { meals: feeder.meals, room: MEALS, lasts: describeOutlook(life) } : null,
    diary: describeDiary(diary, kept.coat),
  };
}

export function present(pets: Kept[]): PetsView {
  return { pets: pets.map(presentPet), freeCoats: freeCoats(pets) };
}

export function presentStandard(): StandardView {
  const diagram = drawDiagram(STANDARD, explore(STANDARD), 'screen');
  return { diagram, hungerLine: HUNGER_LINE, full: FULL, chartTicks: CHART_TICKS };
}
