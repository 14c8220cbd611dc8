// With SCREENSHOTS=DIRECTORY, this also saves a picture of every view. VARIANTS=all adds the other pairs of theme and language.
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { tr } from '../../src/i18n/tr';
import { STUDY_KINDS } from '../../src/studies/kinds';
import { dropFiles, useApp } from '../support/app';
import { listViewUrls, openExample, waitUntilIdle } from '../support/examples';
import { BIBLE_DICTIONARY, BIBLE_PAIRS, BIBLE_WORDS, createAnswerFiles } from '../support/view-inputs';

const app = useApp();
const VARIANTS = [
  { locale: 'en', colorScheme: 'light', width: 1280 },
  { locale: 'tr', colorScheme: 'dark', width: 768 },
  { locale: 'en', colorScheme: 'dark', width: 768 },
  { locale: 'tr', colorScheme: 'light', width: 1280 },
].slice(0, process.env.VARIANTS === 'all' ? 4 : 2);

test.each(VARIANTS)(
  'every view passes axe and fits: $locale, $colorScheme, $width',
  async ({ locale, colorScheme, width }) => {
    const page = await app.open('', { locale, colorScheme, viewport: { width, height: 900 } });
    const { meaning, time } = { en, tr }[locale];
    const failures = [];
    await page.evaluate(axe.source);

    async function checkView(name) {
      await waitUntilIdle(page);
      await page
        .locator('main details')
        .evaluateAll((all) => all.forEach((each) => (each.open ||= !each.closest('.title'))));
      await waitUntilIdle(page);
      const directory = process.env.SCREENSHOTS;
      if (directory)
        await page.screenshot({ path: `${directory}/${locale}-${colorScheme}/${name}.png`, fullPage: true });
      // A chart is one image to assistive technology, and its thousands of marks would only slow axe down.
      const { violations, passes } = await page.evaluate(() =>
        // Every rule runs. `resultTypes` only omits the costly description of each node that passes.
        globalThis.axe.run({ exclude: ['.plot svg'] }, { resultTypes: ['violations'] }),
      );
      expect(passes.length).toBeGreaterThan(10);
      failures.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 120)}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        failures.push(`${name}: too wide`);
      if (await page.getByRole('alert').count())
        failures.push(`${name}: ${await page.getByRole('alert').first().innerText()}`);
    }
    const navigate = (hash) => page.evaluate((url) => (location.hash = url), hash);

    const dropOn = (name, files) => dropFiles(page.getByRole('group', { name }), files);
    const clickButton = (name) => page.getByRole('button', { name }).click();

    /** For the views that an example leaves empty. */
    const viewSetups = {
      async 'time-validate'() {
        await dropOn(time.validate.dictionary.drop, { 'dictionary.tsv': BIBLE_DICTIONARY });
        await page.locator('main .plot svg').waitFor();
        await dropOn(time.validate.pairs.drop, { 'pairs.csv': BIBLE_PAIRS });
        await page.locator('main .plot svg').nth(1).waitFor();
      },
      async 'place-identify'() {
        await page.locator('main textarea').fill('Bütün insanlar hür, haysiyet ve haklar bakımından eşit doğarlar.');
        await page.locator('main form .primary').click();
        await page.locator('main .plot svg').waitFor();
      },
      async 'meaning-explore'(view) {
        await navigate(`${view}?word=king`);
        await page.locator('main h2 bdi').waitFor();
      },
      async 'meaning-build'(view) {
        await dropOn(meaning.build.dropWordList, { 'words.csv': BIBLE_WORDS });
        await page.getByRole('link', { name: meaning.build.toPool }).waitFor();
        await checkView('meaning-candidates');
        await navigate(`${view}?stage=pool`);
        await clickButton(meaning.build.fillPool);
        await checkView('meaning-pool');
        await navigate(`${view}?stage=pairs`);
        const pool = page.getByRole('group', { name: meaning.build.pool }).getByRole('button');
        for (const word of [0, 1]) await pool.nth(word).click();
        await clickButton(meaning.build.addPair);
        await pool.nth(2).click();
      },
      async 'meaning-analyse'() {
        await dropOn(meaning.analyse.drop, createAnswerFiles(8));
        await page.locator('main .plot svg').first().waitFor();
      },
    };

    await checkView('home');
    for (const kind of STUDY_KINDS) {
      await navigate('#/');
      await openExample(page, kind);
      const views = await listViewUrls(page);
      expect(views.length).toBeGreaterThan(4);
      for (const view of views) {
        await navigate(view);
        const name = `${kind}-${view.split('/').at(-1)}`;
        await viewSetups[name]?.(view);
        await checkView(name);
      }
      await page.locator('#tour-button').click();
      for (const step of [1, 2, 3]) {
        if (step > 1) await page.locator('aside .primary').click();
        if (await page.locator('aside .demo').count()) await checkView(`${kind}-tour-${step}`);
      }
    }
    await page.locator('aside .primary').click();
    await page.locator('main textarea').first().fill('كتاب, دفتر\nספר, עט');
    await clickButton(meaning.author.usePairs);
    await clickButton(meaning.author.create);
    const link = await page.getByLabel(meaning.author.link, { exact: true }).inputValue();
    await checkView('meaning-share');
    await navigate(new URL(link).hash);
    await checkView('answer-welcome');
    await page.getByLabel(meaning.answer.name).fill('P1');
    await page.keyboard.press('Enter');
    await checkView('answer-question');
    await clickButton(meaning.answer.finishEarly);
    await checkView('answer-finish');

    await navigate('#/');
    await openExample(page, 'time');
    await page.locator('tbody button').nth(1).click();
    const getPairTop = async () => (await page.locator('h2:has(button)').boundingBox()).y;
    await expect.poll(getPairTop).toBeLessThan(450);
    await page.locator('figure [aria-pressed]').first().click();
    await page.locator('h2 button').first().click();
    await checkView('time-evidence');

    for (const view of [...STUDY_KINDS, 'place?pick', 'storage', 'check']) {
      await navigate(`#/${view}`);
      await checkView(view.replace('?', '-'));
    }
    await navigate('#/time');
    await dropOn(time.start.drop, { 'speeches.csv': 'date,speaker,text\n1923,A,Dear friends\nlater,B,Thank you\n' });
    await page.locator('main fieldset').first().waitFor();
    await checkView('time-import');
    expect(failures).toEqual([]);
  },
);
