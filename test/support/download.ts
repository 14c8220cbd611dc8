/**
 * Clicks the button `buttonName` inside `scope` (a page or a locator), and returns the path of the file that it
 * downloads. If `path` is given, the file is saved there.
 */
export async function downloadFile(scope, buttonName, path?) {
  const button = scope.getByRole('button', { name: buttonName });
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  if (!path) return download.path();
  await download.saveAs(path);
  return path;
}
