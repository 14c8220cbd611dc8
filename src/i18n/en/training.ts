export const training = {
  label: 'Training',
  corpusName: 'The corpus',
  summary: 'Trained {{words, number}} words on {{tokens, number}} tokens in {{seconds, duration}} and wrote {{file}}.',
  rate: '{{backend}} · {{rate, number}} words/s · {{remainingSeconds, duration}} left',
  tooSmall:
    '{{name}} is too small to learn from: only {{wordCount, number}} distinct words occur {{minCount}} times or more, and {{minWordCount}} are needed. Add more text, or lower the minimum count.',
  tooLarge:
    'This model needs {{gigabytes, fixed(decimals: 1)}} GB of contiguous memory, more than this backend allows. Raise the minimum count or lower the dimensions.',
  diverged: 'Training became unstable on this device. Choose the CPU and run again.',
} as const;
