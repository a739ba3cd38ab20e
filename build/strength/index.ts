// npm run strength [-- part [count]]: measures the team battle's computer players. Far too slow for CI.
import { measureLevels } from './levels.ts';
import { oddTeams } from './odd-teams.ts';
import { soak } from './soak.ts';
import { measureThinking } from './thinking.ts';

const PARTS: Record<string, (count?: number) => unknown> = {
  random: (battles = 1000) => soak(battles),
  odd: (battles = 1000) => soak(battles, oddTeams),
  time: (battles = 8) => measureThinking(battles),
  async levels(seeds = 100) {
    if (!(await measureLevels(seeds))) process.exitCode = 1;
  },
};

const [part, count] = process.argv.slice(2);
if ((part && !Object.hasOwn(PARTS, part)) || (count && !/^[1-9]\d*$/.test(count))) {
  console.error(`Usage: npm run strength -- [${Object.keys(PARTS).join(' | ')}] [count]`);
  process.exit(2);
}
for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](count ? Number(count) : undefined);
