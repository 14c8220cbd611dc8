import { execSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const install = canUseApt
    ? 'apt-get update && apt-get install -y chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium found. Running: ${install}`);
  execSync(install, { stdio: 'inherit' });
}
