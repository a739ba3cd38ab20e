// Says why a choice is best, from the table that the search filled. The hint, the review and the Lab share it.
import type { Solution } from '../../../core/mixes.ts';
import { bestBy, mean, sum } from '../../../core/numbers.ts';
import { otherSide, type Side } from '../../../core/sides.ts';
import { capitalize } from '../../../core/words.ts';
import { choiceOf } from '../compact/read.ts';
import type { TeamAction, Trainer } from '../model.ts';
import type { Survey } from '../search/survey.ts';
import { stakesAt } from '../search/tree.ts';

/** A choice in words, as in "switching to Rhydon" and "switch to Rhydon". */
export interface Wording {
  noun: string;
  verb: string;
}

/** One thing that the other side may do. */
export interface Reply {
  verb: string;
  /** How often their best mix does it. */
  share: number;
  /** The own side's chance against it, by own choice. */
  chances: number[];
}

/** Against a reply, a choice that trails another by less than this is still called best. */
const LEAST_REGRET = 0.03;
/** A reply outside their mix still counts for this much, as people make such replies. */
const STRAY_SHARE = 0.03;
const WORTH_MIXING = 0.15;
/** Shares beyond these are given in words. */
const ALWAYS = 0.9;
const HARDLY = 0.08;

export function wordingOf({ offers, team, active }: Trainer, action: TeamAction): Wording {
  if (action.type === 'switch') {
    const { name } = team[action.to];
    return team[active].hp > 0
      ? { noun: `switching to ${name}`, verb: `switch to ${name}` }
      : { noun: `sending in ${name}`, verb: `send in ${name}` };
  }
  const { name, move } = offers[action.slot];
  return move ? { noun: name, verb: `use ${name}` } : { noun: 'staying in', verb: 'stay in' };
}

/** The actions behind a side's choices in a survey. A side with no say has none. */
export function actionsIn({ choices }: Survey, side: Side, trainer: Trainer): TeamAction[] {
  return choices[side].flatMap((choice) => trainer.choices.find((action) => choiceOf(action) === choice) ?? []);
}

/** `verbs` are the other side's, in the survey's order. */
export function repliesIn({ table }: Survey, { mixes }: Solution, side: Side, verbs: string[]): Reply[] {
  return verbs.map((verb, index) => ({
    verb,
    share: mixes[otherSide(side)][index],
    chances: side === 0 ? table.map((row) => row[index]) : table[index].map((chance) => 1 - chance),
  }));
}

/** From several guesses at a hidden team. A reply that only a few of them allow is left out. */
export function pooledReplies(guesses: Reply[][]): Reply[] {
  const all = guesses.flat();
  return [...new Set(all.map(({ verb }) => verb))]
    .map((verb) => all.filter((reply) => reply.verb === verb))
    .filter(({ length }) => length >= guesses.length / 2)
    .map((alike) => ({
      verb: alike[0].verb,
      share: sum(alike.map(({ share }) => share)) / guesses.length,
      chances: alike[0].chances.map((_, index) => mean(alike.map(({ chances }) => chances[index]))),
    }));
}

/** As in "1 time in 3". */
function howOften(share: number): string {
  if (share > ALWAYS) return 'nearly always';
  if (share < HARDLY) return 'hardly ever';
  const inSo = Math.round(1 / Math.min(share, 1 - share));
  if (inSo === 2 && Math.abs(share - 0.5) > 0.05) return `${share < 0.5 ? 2 : 3} times in 5`;
  return share <= 0.5 || inSo === 2 ? `1 time in ${inSo}` : `${inSo - 1} times in ${inSo}`;
}

/** `nouns` and `mix` are by own choice, as each reply's chances are. */
export function explain(nouns: string[], mix: number[], replies: Reply[]): string {
  const [best, second] = [...mix.keys()].sort((a, b) => mix[b] - mix[a]);
  const lead = `${capitalize(nouns[best])} is best`;
  const mixing = mix[second] >= WORTH_MIXING ? ` Mix in ${nouns[second]} ${howOften(mix[second])}.` : '';
  if (replies.length < 2) return `${lead}.${mixing}`;
  const regret = ({ chances }: Reply): number => Math.max(...chances) - chances[best];
  const threats = replies.filter((reply) => regret(reply) > LEAST_REGRET * stakesAt(reply.chances[best]));
  if (threats.length === 0) return `${lead}, or as good as any, whatever they do.`;
  const { verb, share, chances } = bestBy(threats, (reply) => regret(reply) * (reply.share + STRAY_SHARE));
  const answer = chances.indexOf(Math.max(...chances));
  const against = answer === second && mixing ? '' : ` If they do, ${nouns[answer]} does better.`;
  const often = howOften(share);
  const should = share > ALWAYS || share < HARDLY ? `${often} do` : `do ${often}`;
  return `${lead} unless they ${verb}, which they should ${should}.${against}${mixing}`;
}
