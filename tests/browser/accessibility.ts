import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds wrong with the page, as `rule: element`. */
export async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const found = await page.evaluate(
    "axe.run({ rules: { 'target-size': { enabled: true } } }).then(({ violations }) => violations)",
  );
  return (found as axe.Result[]).flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
