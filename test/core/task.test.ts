import { afterEach, expect, test, vi } from 'vitest';
import { throttleProgress } from '../../src/core/task';

afterEach(() => vi.useRealTimers());

test('throttled progress is reported once per interval, and an abort is noticed on every call', () => {
  vi.useFakeTimers();
  const controller = new AbortController();
  const labels = [];
  const report = throttleProgress({ signal: controller.signal, onProgress: ({ label }) => labels.push(label) }, 100);
  for (let time = 0; time <= 240; time += 40) {
    report(() => ({ label: `${time}` }));
    if (time < 240) vi.advanceTimersByTime(40);
  }
  expect(labels).toEqual(['0', '120', '240']);
  controller.abort(new Error('aborted'));
  expect(() => report(() => ({ label: '' }))).toThrow('aborted');
});
