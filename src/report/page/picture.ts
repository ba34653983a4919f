import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './browser.fixture.ts';

// Takes the README's picture from a real report. Run it from the package's root.

const folder = mkdtempSync(join(tmpdir(), 'handback-picture-'));
const browser = await launchChromium();
try {
  execFileSync(process.execPath, ['dist/cli/main.js', 'run', 'scenarios/display-name.yaml', '--out', folder]);
  const page = await browser.newPage({ viewport: { width: 1400, height: 1400 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  await page.getByRole('listbox').nth(1).waitFor();
  const top = (await page.locator('.legend').boundingBox())?.y ?? 0;
  const bottom = (await page.locator('footer').first().boundingBox())?.y ?? 0;
  const clip = { x: 0, y: top - 12, width: 1400, height: bottom - top + 12 };
  await page.screenshot({ path: 'docs/timeline.png', clip });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
