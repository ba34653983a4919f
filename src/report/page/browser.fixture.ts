import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';

/** The system's Chromium, since playwright-core downloads none. */
export function launchChromium(): Promise<Browser> {
  try {
    const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    return chromium.launch({ executablePath });
  } catch (cause) {
    throw new Error('There is no chromium on PATH. On Debian: apt-get install chromium', { cause });
  }
}
