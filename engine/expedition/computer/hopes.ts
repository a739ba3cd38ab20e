// Why a reroll is worth it: the faces that it hopes for, and what each would be used for.
import { mean } from '../../core/numbers.ts';
import { capitalize, listOf, percent } from '../../core/words.ts';
import { FACES } from '../content/effects.ts';
import type { Fight } from '../fight/model.ts';
import { describeFaces } from '../view/texts.ts';
import type { Outlook } from './score.ts';
import { bestLine } from './search.ts';

const WIDTH = 4;
const MOST_HOPES = 3;
/** In health. */
const LEAST_GAIN = 0.25;

interface Use {
  face: number;
  worth: number;
  /** As in "Ada’s Cleave"; null if the die would lie unused. */
  ability: string | null;
}

/** What the best line makes of each face, if that is all that the rolled dice bring. */
function usesOfFaces(fight: Fight, outlook: Outlook, rolled: number[]): Use[] {
  const { names, skills } = outlook.setting.kit;
  return FACES.map((face) => {
    const dice = fight.dice.map((lying, die) => (die === rolled[0] ? face : rolled.includes(die) ? 0 : lying));
    const { plays, worth } = bestLine({ ...fight, dice }, outlook, WIDTH);
    const placing = plays.findLast((play) => play.type === 'place' && dice[play.die] === face);
    const ability =
      placing?.type === 'place' ? `${names[placing.hero]}’s ${skills[placing.hero][placing.slot].name}` : null;
    return { face, worth, ability };
  });
}

export function explainReroll(fight: Fight, outlook: Outlook, rolled: number[]): string {
  const { faces } = outlook.setting.kit;
  const uses = usesOfFaces(fight, outlook, rolled).filter(({ face }) => faces.includes(face));
  const lying = uses.filter(({ face }) => rolled.some((die) => fight.dice[die] === face));
  const toBeat = Math.max(
    ...lying.map(({ worth }) => worth),
    lying.length > 0 ? -Infinity : mean(uses.map(({ worth }) => worth)),
  );
  const useful = uses.filter(({ ability }) => ability).sort((a, b) => b.worth - a.worth);
  const better = useful.filter(({ worth }) => worth > toBeat + LEAST_GAIN);
  const hoped = better.length > 0 ? better : useful.filter((use) => !lying.includes(use));
  if (hoped.length === 0) return 'Nobody needs these faces, so rolling them again costs nothing.';

  const abilities = [...new Set(hoped.map(({ ability }) => ability))].slice(0, MOST_HOPES);
  const facesFor = (ability: string | null): number[] =>
    hoped
      .filter((use) => use.ability === ability)
      .map(({ face }) => face)
      .sort();
  const wanted = abilities.flatMap(facesFor);
  const misses = faces.filter((face) => !wanted.includes(face)).length / faces.length;
  const hopes = abilities.map((ability) => `${describeFaces(facesFor(ability))} for ${ability}`).join(', or ');
  const idle = lying.filter(({ ability }) => !ability).map(({ face }) => `a ${face}`);
  return [
    `It hopes for ${hopes}.`,
    `The chance of ${rolled.length > 1 ? 'at least one' : 'that'} is ${percent(1 - misses ** rolled.length, 0)}.`,
    idle.length > 0 ? `${capitalize(listOf(idle))} would go unused.` : 'The faces that are there now do less.',
  ].join(' ');
}
