import { expect, test } from 'vitest';
import { violations } from './accessibility.ts';
import { finished } from './lab.ts';
import { useSite } from './site.ts';

const visit = useSite();

test('an overestimate and an inconsistent edge are named, with what follows, and survive a reload', async () => {
  const site = await visit();
  await site.choose('An inadmissible heuristic misses the cheapest path');
  await site.finish();
  await site.expectText('.heuristic', /Not admissible\..* at 1 node\..*costs 7, and the cheapest 5\./);
  await site.expectText('.heuristic tbody tr', /A 8 4 too high by 4/);
  expect(await violations(site.page)).toEqual([]);

  await site.choose('An inconsistent heuristic reopens nodes');
  await site.page.waitForURL(/#w/);
  await site.page.reload();
  await site.finish();
  await site.expectText('.heuristic', /Admissible, but not consistent\..*This run had 1 reopening\./);
  await site.expectText('.heuristic li', /^ ?A to C is inconsistent: it costs 1, and h falls from 6 to 1\. ?$/);
});

test('Compare and the lab race the search with its table of h', async () => {
  const site = await visit();
  await site.choose('An inadmissible heuristic misses the cheapest path');
  await site.button('Compare').click();
  await finished(site);
  await site.expectText('dialog tbody tr:has-text("table of h")', /\+40(\.0)?%/);
  await site.page.getByRole('link', { name: /Open in the lab/ }).click();
  await site.expectText('option:checked:text-is("Table of h")', /Table of h/);
});

test('the check is made when it is asked for, on a grid too', async () => {
  const site = await visit();
  await site.choose('A heuristic must know the shortcuts');
  await site.button('Check h').click();
  await site.expectText('[data-panel=heuristic]', /landmarks or links/);
  await site.choose('Tie-breaking decides the work');
  await site.button('Check h').click();
  await site.expectText('.heuristic', /Admissible and consistent\./);
});
