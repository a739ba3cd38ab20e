// Tests a team, or two versions of one on the same battles, and sums up what happened.
import { seededDice } from '../../../core/dice.ts';
import { mean, sumBy } from '../../../core/numbers.ts';
import { Refusal } from '../../../core/result.ts';
import type { Progress } from '../../../core/task.ts';
import { wilson } from '../../../core/wilson.ts';
import { ladderTeam } from '../ladder/complete.ts';
import { teamProblems } from '../sim/legality.ts';
import type { Team } from '../team.ts';
import { trialScore } from '../trial/model.ts';
import { testBattles, type TestBattle } from '../trial/team-test.ts';
import type { Rate, TestAsked, TestReport, VersionReport } from './model.ts';

const LADDER_RIVALS = 20;
const MOST_LISTED = 5;
/** In ranking members, a status caused counts as this much of a Pokémon's health. */
const STATUS_WORTH = 0.4;

function rateOf(name: string, battles: TestBattle[]): Rate {
  const score = sumBy(battles, trialScore);
  const [low, high] = wilson(score, battles.length);
  return { name, battles: battles.length, winRate: score / battles.length, low, high };
}

function ratesBy(names: string[], battles: TestBattle[], indexOf: (battle: TestBattle) => number): Rate[] {
  return names
    .map((name, index) => ({ name, own: battles.filter((battle) => indexOf(battle) === index) }))
    .flatMap(({ name, own }) => (own.length > 0 ? rateOf(name, own) : []));
}

function threatsIn(battles: TestBattle[], rivals: Team[]): VersionReport['threats'] {
  const causes = battles.flatMap(({ knockouts, rival }) =>
    knockouts.flatMap(({ side, by, move }) =>
      side === 0 && by !== null
        ? `${rivals[rival].members[by].species}${move ? `'s ${move}` : ', without a blow'}`
        : [],
    ),
  );
  const counts = new Map<string, number>();
  for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  return [...counts]
    .map(([name, count]) => ({ name, share: count / causes.length }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_LISTED);
}

function versionReport({ name, members }: Team, rivals: Team[], battles: TestBattle[]): VersionReport {
  const names = members.map(({ species }) => species);
  const deeds = names.map((name, place) => {
    const average = (deed: 'damage' | 'knockouts' | 'statuses'): number =>
      mean(battles.map((battle) => battle.deeds[0][place][deed]));
    return { name, damage: average('damage'), knockouts: average('knockouts'), statuses: average('statuses') };
  });
  const worth = ({ damage, statuses }: (typeof deeds)[number]): number => damage + STATUS_WORTH * statuses;
  const rivalNames = rivals.map((rival) => rival.name);
  return {
    overall: rateOf(name, battles),
    rivals: ratesBy(rivalNames, battles, ({ rival }) => rival)
      .sort((a, b) => a.winRate - b.winRate)
      .slice(0, MOST_LISTED),
    leads: ratesBy(names, battles, ({ leads }) => leads[0]).sort((a, b) => b.winRate - a.winRate),
    threats: threatsIn(battles, rivals),
    members: deeds.sort((a, b) => worth(a) - worth(b)),
  };
}

/** Battle by battle, since both versions met the same rival with the same dice. */
function gainOf([first, second]: TestBattle[][]): TestReport['gain'] {
  if (!second || second.length < 2) return null;
  const gains = second.map((battle, index) => trialScore(battle) - trialScore(first[index]));
  const average = mean(gains);
  const variance = sumBy(gains, (gain) => (gain - average) ** 2) / (gains.length - 1);
  return { mean: average, margin: 1.96 * Math.sqrt(variance / gains.length) };
}

function ladderRivals(seed: number): Team[] {
  const dice = seededDice(seed);
  return Array.from({ length: LADDER_RIVALS }, () => {
    const members = ladderTeam(dice);
    return { name: members.map(({ species }) => species).join(', '), members };
  });
}

export function test(
  { versions, rivals: asked, battles, seed }: TestAsked,
  progress: Progress<TestReport>,
): TestReport {
  for (const { name, members } of versions) {
    const [problem] = teamProblems(members);
    if (problem) throw new Refusal('illegal-team', `${name} cannot battle. ${problem.message}`);
  }
  // No more are checked than can be met.
  const offered = asked === 'ladder' ? ladderRivals(seed) : asked.slice(0, battles);
  const rivals = offered.filter(({ members }) => teamProblems(members).length === 0);
  if (rivals.length === 0) throw new Refusal('illegal-team', 'None of those rivals can battle. Choose others.');
  const skipped = offered.filter((rival) => !rivals.includes(rival)).map(({ name }) => name);
  const teams = rivals.map(({ members }) => members);
  const runs = versions.map(({ members }) => testBattles({ team: members, rivals: teams, seed, everyLead: true }));
  const played = versions.map((): TestBattle[] => []);
  for (let count = 1; ; count++) {
    runs.forEach((run, version) => played[version].push(run.next().value));
    const reports = versions.map((team, version) => versionReport(team, rivals, played[version]));
    const report = { versions: reports, gain: gainOf(played), skipped };
    if (count === battles) return report;
    progress(count / battles, report);
  }
}
