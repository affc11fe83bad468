import { expect, test } from './arcade.ts';
import { expectInSight } from './sight.ts';

test('the hall is in sight at every size', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'History' })).toBeVisible();
  await expectInSight(page, 'hall');
});
