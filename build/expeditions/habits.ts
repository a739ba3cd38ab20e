// `simple` with one fixed rule in place of a random pick.
import { pick } from '../../engine/core/dice.ts';
import { PLAYERS, type Player } from '../../engine/expedition/computer/players.ts';
import { lanesAhead } from '../../engine/expedition/road/map.ts';
import type { Stop, Upgrade } from '../../engine/expedition/road/model.ts';
import { choicesAmong } from '../../engine/expedition/rules.ts';

const takes =
  (...kinds: Upgrade['kind'][]): Player =>
  (run, dice) => {
    const { scene } = run;
    if (scene.type !== 'choice' || scene.place !== 'spoils') return PLAYERS.simple(run, dice);
    const liked = choicesAmong(run, scene.offers).filter(({ offer }) =>
      kinds.some((kind) => scene.offers[offer].gains[0].kind === kind),
    );
    return liked.length > 0 ? [pick(dice, liked)] : PLAYERS.simple(run, dice);
  };

const goes =
  (likes: (kind: Stop['kind']) => boolean): Player =>
  (run, dice) => {
    const liked =
      run.scene.type === 'map' ? lanesAhead(run).filter((lane) => likes(run.map[run.path.length][lane].kind)) : [];
    return liked.length > 0 ? [{ type: 'travel', lane: pick(dice, liked) }] : PLAYERS.simple(run, dice);
  };

export const HABITS: Record<string, Player> = {
  'takes the relic or die': takes('relic', 'ownDie'),
  trains: takes('train'),
  learns: takes('learn'),
  'goes to elites': goes((kind) => kind === 'elite'),
  'avoids elites': goes((kind) => kind !== 'elite'),
  'goes to camps': goes((kind) => kind === 'camp'),
  'goes to traders': goes((kind) => kind === 'trader'),
  'goes to events': goes((kind) => kind === 'event'),
  'goes to fights': goes((kind) => kind === 'fight'),
};
