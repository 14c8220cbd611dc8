import { expose, wrap } from 'comlink';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/core/errors';
import { createMessage } from '../../src/core/message';
import { setLanguage } from '../../src/i18n';
import { guardRemote } from '../../src/platform/worker-rpc';

afterEach(() => setLanguage('en'));

function createRemote(api) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(api, port1);
  return guardRemote(wrap(port2));
}

test('an error keeps its class, code and parameters, and is translated by the receiver', async () => {
  const params = { value: createMessage('common.cancel') };
  const thrown = new InputError('common.minutes', params);
  const { api } = createRemote({
    fail: () => Promise.reject(thrown),
    crash: () => Promise.reject(new RangeError('bad')),
  });
  setLanguage('tr');
  const error = await api.fail().catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ code: 'common.minutes', params });
  expect([thrown.message, error.message]).toEqual(['Cancel min', 'İptal dk']);
  await expect(api.crash()).rejects.toMatchObject({ name: 'RangeError', message: 'bad' });
});

test('progress reaches the caller, and a pending call rejects when its worker fails', async () => {
  const { api, fail } = createRemote({
    run: (task) => task.onProgress({ label: 'a' }).then(() => new Promise(() => {})),
  });
  const labels = [];
  const onProgress = ({ label }) => (labels.push(label), fail(new Error('terminated')));
  await expect(api.run({ signal: new AbortController().signal, onProgress })).rejects.toThrow('terminated');
  expect(labels).toEqual(['a']);
});
