import { dropFiles, readStoredData } from './app';
import { toJsonLines } from './speeches';

export async function fillField(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(`${value}`);
  await field.blur();
}

/** Opens the expert settings, and enters `fields`: values by their labels. */
export async function fillSettings(page, fields) {
  const summary = page.getByText('Expert settings');
  if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
  for (const [label, value] of Object.entries(fields)) await fillField(page, label, value);
}

/** Creates a time study in a new browser context, and enters `fields`. `corpus` is a list of records, or CSV text. */
export async function openTimeStudy(app, corpus, fields = {}, pageOptions = {}) {
  const page = await app.open('#/time', pageOptions);
  const files = typeof corpus === 'string' ? { 'topics.csv': corpus } : { 'speeches.jsonl': toJsonLines(corpus) };
  await dropFiles(page.getByRole('group', { name: 'Drop dated texts here' }), files);
  await fillSettings(page, fields);
  return page;
}

export async function readTimeState(page) {
  return (await readStoredData(page)).studies.find(({ kind }) => kind === 'time').state;
}

export function startRun(page) {
  return page.getByRole('button', { name: 'Find substitutions' }).click();
}

export function waitForFindings(page) {
  return page.getByLabel('Kind').waitFor();
}

export function showView(page, name) {
  return page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name }).click();
}
