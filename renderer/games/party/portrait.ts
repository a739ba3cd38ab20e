import { css, html, type TemplateResult } from 'lit';
import barbarian from '~icons/game-icons/barbarian';
import rogue from '~icons/game-icons/cloak-dagger';
import goblin from '~icons/game-icons/goblin-head';
import skeleton from '~icons/game-icons/skeleton';
import dragon from '~icons/game-icons/spiked-dragon-head';
import cleric from '~icons/game-icons/sun-priest';
import fighter from '~icons/game-icons/visored-helm';
import sorcerer from '~icons/game-icons/warlock-hood';
import wizard from '~icons/game-icons/wizard-face';
import beast from '~icons/game-icons/monster-grasp';
import rat from '~icons/game-icons/rat';
import bat from '~icons/game-icons/evil-bat';
import slime from '~icons/game-icons/slime';
import imp from '~icons/game-icons/imp-laugh';
import bandit from '~icons/game-icons/bandit';
import wolf from '~icons/game-icons/wolf-head';
import zombie from '~icons/game-icons/shambling-zombie';
import spider from '~icons/game-icons/long-legged-spider';
import cultist from '~icons/game-icons/cultist';
import orc from '~icons/game-icons/orc-head';
import ghost from '~icons/game-icons/floating-ghost';
import harpy from '~icons/game-icons/harpy';
import mimic from '~icons/game-icons/mimic-chest';
import bear from '~icons/game-icons/bear-head';
import ogre from '~icons/game-icons/ogre';
import minotaur from '~icons/game-icons/minotaur';
import troll from '~icons/game-icons/troll';
import vampire from '~icons/game-icons/vampire-dracula';
import golem from '~icons/game-icons/rock-golem';
import hydra from '~icons/game-icons/hydra';
import snake from '~icons/game-icons/snake';
import scorpion from '~icons/game-icons/scorpion';
import boar from '~icons/game-icons/boar-tusks';
import lizard from '~icons/game-icons/lizardman';
import witch from '~icons/game-icons/witch-face';
import knight from '~icons/game-icons/black-knight-helm';
import medusa from '~icons/game-icons/medusa-head';
import cyclops from '~icons/game-icons/cyclops';
import tree from '~icons/game-icons/tree-face';
import gargoyle from '~icons/game-icons/gargoyle';
import mummy from '~icons/game-icons/mummy-head';
import werewolf from '~icons/game-icons/werewolf';
import wyvern from '~icons/game-icons/wyvern';
import kraken from '~icons/game-icons/giant-squid';
import reaper from '~icons/game-icons/grim-reaper';
import devil from '~icons/game-icons/devil-mask';
import type { Portrait } from '../../../engine/party/monsters/model.ts';
import type { CharacterClass } from '../../../engine/party/tables.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';

const LOOKS: Record<CharacterClass | Portrait, [svg: string, hue: number]> = {
  barbarian: [barbarian, 40],
  cleric: [cleric, 85],
  wizard: [wizard, 260],
  sorcerer: [sorcerer, 315],
  fighter: [fighter, 215],
  rogue: [rogue, 170],
  goblin: [goblin, 130],
  skeleton: [skeleton, 285],
  dragon: [dragon, 25],
  beast: [beast, 350],
  rat: [rat, 60],
  bat: [bat, 300],
  slime: [slime, 150],
  imp: [imp, 15],
  bandit: [bandit, 70],
  wolf: [wolf, 240],
  zombie: [zombie, 115],
  spider: [spider, 320],
  cultist: [cultist, 355],
  orc: [orc, 140],
  ghost: [ghost, 205],
  harpy: [harpy, 335],
  mimic: [mimic, 80],
  bear: [bear, 50],
  ogre: [ogre, 100],
  minotaur: [minotaur, 35],
  troll: [troll, 175],
  vampire: [vampire, 5],
  golem: [golem, 230],
  hydra: [hydra, 185],
  snake: [snake, 145],
  scorpion: [scorpion, 65],
  boar: [boar, 45],
  lizard: [lizard, 160],
  witch: [witch, 305],
  knight: [knight, 265],
  medusa: [medusa, 165],
  cyclops: [cyclops, 55],
  tree: [tree, 125],
  gargoyle: [gargoyle, 250],
  mummy: [mummy, 90],
  werewolf: [werewolf, 275],
  wyvern: [wyvern, 195],
  kraken: [kraken, 220],
  reaper: [reaper, 295],
  devil: [devil, 20],
};

/** Sized by --portrait. */
export const portraitStyles = css`
  .portrait {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--portrait, 40px);
    aspect-ratio: 1;
    border-radius: 50%;
    color: #fff6e2;
    font-size: calc(var(--portrait, 40px) * 0.62);
    background: radial-gradient(circle at 35% 25%, oklch(0.58 0.13 var(--tone)), oklch(0.35 0.09 var(--tone)));
    box-shadow:
      inset 0 0 0 2px rgb(255 240 200 / 0.45),
      0 1px 3px rgb(0 0 0 / 0.35);
    transition:
      filter var(--beat),
      opacity var(--beat);
  }
  .portrait.fallen {
    filter: grayscale(1);
    opacity: 0.6;
  }
  @media (forced-colors: active) {
    .portrait {
      border: 1px solid;
    }
    .portrait.fallen {
      border-style: dashed;
    }
  }
`;

export function portrait(kind: CharacterClass | Portrait = 'beast', fallen = false): TemplateResult {
  const [svg, tone] = LOOKS[kind];
  return html`<span class="portrait ${fallen ? 'fallen' : ''}" .style=${vars({ tone })}>${icon(svg)}</span>`;
}
