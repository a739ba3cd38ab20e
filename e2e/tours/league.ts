import { expect, type Tour } from '../support/app.ts';
import { SLOW, withRuns } from '../support/league.ts';

const FEW = ['Charmander', 'Nidoran-M', 'Pikachu', 'Geodude', 'Oddish'];
const MANY = [
  ...FEW,
  ...'Meowth Drowzee Machop Gastly Snorlax Tauros Lapras Staryu Ponyta Electabuzz Moltres Jynx Zapdos Dratini Mew'.split(
    ' ',
  ),
];

const tour: Tour = async (hall, stop) => {
  const page = await withRuns(hall, {
    badge: { before: 'ship', species: FEW, phase: 'won' },
    last: { before: 'champion', species: MANY },
    fame: { before: 'fame', species: MANY, phase: 'won', party: [0, 9, 10, 11, 17, 19] },
    short: { before: 'saffron', species: FEW, phase: 'over', mode: 'ironman' },
  });
  const offers = page.getByRole('group', { name: 'Offers' }).getByRole('button');
  const reach = async (name: string, text: string | RegExp) => {
    await expect(page.getByText(text).first()).toBeVisible(SLOW);
    await stop(name);
  };
  await hall.goTo('pokemon', 'league', 'new');
  await reach('start', 'Choose your first Pokémon');
  await hall.goTo('pokemon', 'league', 'badge');
  await reach('badge', 'You win the Cascade Badge!');
  await hall.button('Go on').click();
  await reach('evolving', 'Oddish evolves into Gloom!');
  await hall.button('Travel on').click();
  await reach('travel', 'Next: S.S. Anne');
  await hall.button('Look around').click();
  await reach('wild', /^Wild Pokémon of/);
  await offers.first().click();
  await reach('recruit', /joins you!/);
  await hall.button('Go on').click();
  await reach('gifts', 'A gift for the road');
  await offers.last().click();
  await reach('takers', /^Who learns/);
  await page.getByRole('group', { name: 'Takers' }).getByRole('button').first().click();
  await reach('party', 'Estimated chance');
  await hall.button("Pikachu's moves").click();
  await reach('moves', /^Choose up to four/);
  await hall.button('Done').click();
  await hall.button('Battle!').click();
  await reach('battle', 'what will Charmeleon do?');
  await hall.goTo('pokemon', 'league', 'last');
  await reach('full-box', 'Estimated chance');
  await hall.goTo('pokemon', 'league', 'short');
  await reach('ended', 'The road ends at Sabrina');
  await hall.goTo('pokemon', 'league', 'fame');
  await reach('fame', 'enters the Hall of Fame!');
  await hall.button('Pokédex and fame').click();
  await reach('record', /^Pokédex: /);
};
export default tour;
