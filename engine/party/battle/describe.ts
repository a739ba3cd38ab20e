import type { LogLine } from '../../core/game.ts';
import { formatNumber, listOf, plural } from '../../core/words.ts';
import { describeAtTable } from '../table/describe.ts';
import type { BattleEvent } from './model.ts';

function blow(opening: string, target: string, hp: number, tone: 'good' | 'bad'): LogLine[] {
  if (hp > 0) return [{ text: `${opening} (${formatNumber(hp)} HP left).` }];
  return [{ text: `${opening}.` }, { text: `${target} passes out.`, tone }];
}

function attack(
  attacker: string,
  target: string,
  { damage, hp }: { damage: number; hp: number },
  tone: 'good' | 'bad',
): LogLine[] {
  if (damage === 0) return [{ text: `${attacker} misses ${target}.`, tone: 'quiet' }];
  return blow(`${attacker} hits ${target} for ${formatNumber(damage)}`, target, hp, tone);
}

export function describe(event: BattleEvent): LogLine[] {
  switch (event.type) {
    case 'round':
      return [{ text: `Round ${event.round}`, tone: 'heading' }];
    case 'foe-attack':
      return attack(event.foeName, event.heroName, event, 'bad');
    case 'hero-attack':
      return attack(event.heroName, event.foeName, event, 'good');
    case 'volley': {
      const opening = `${event.heroName} faces ${plural(event.attacks, 'attack')}`;
      if (event.hits === 0) return [{ text: `${opening} and is not hit.`, tone: 'quiet' }];
      return blow(
        `${opening}: ${plural(event.hits, 'hit')} for ${formatNumber(event.damage)}`,
        event.heroName,
        event.hp,
        'bad',
      );
    }
    case 'level-up':
      return [{ text: `${event.now.name} reaches level ${event.now.level}!`, tone: 'big' }];
    case 'potion': {
      const { userName, heroName, potion, healed, hp } = event;
      const deed = event.user === event.hero ? `drinks a ${potion}` : `gives ${heroName} a ${potion}`;
      const line: LogLine = { text: `${userName} ${deed}: +${healed} HP (now ${formatNumber(hp)}).` };
      return hp === healed ? [line, { text: `${heroName} wakes up!`, tone: 'good' }] : [line];
    }
    case 'flight':
      return event.escaped
        ? [{ text: `${event.heroName} leads the party to safety.`, tone: 'big' }]
        : [{ text: `${event.heroName} looks for a way out, and finds none.`, tone: 'bad' }];
    case 'loot':
      return [{ text: `${event.heroName} finds a ${event.potion}.`, tone: 'good' }];
    case 'end':
      if (!event.victory) return [{ text: 'The party is defeated.', tone: 'big' }];
      return [{ text: event.recovers ? 'Victory! Those still standing recover.' : 'Victory!', tone: 'big' }];
    case 'draw':
      return [{ text: 'Neither side can fight on. The battle is drawn.', tone: 'big' }];
    case 'set-hp':
      return [{ text: `By hand: ${event.name} now has ${formatNumber(event.hp)} HP.` }];
    case 'real-dice': {
      const faces = event.dice.map(({ face, sides }) => `${formatNumber(face)} on the d${sides}`);
      return [{ text: `Real dice: ${listOf(faces)}.`, tone: 'quiet' }];
    }
    case 'undo':
      return [{ text: 'The last change is undone.' }];
    default:
      return describeAtTable(event);
  }
}
