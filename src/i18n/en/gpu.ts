export const gpu = {
  calibrating: 'Calibrating the GPU against the CPU',
  timeout: 'no answer in {{seconds}} s',
  deviceLost: 'The GPU stopped responding',
  fallback: 'The GPU failed ({{cause}}). Continuing on the CPU',
  reason: {
    none: 'No GPU is available through WebGPU.',
    software: 'WebGPU is only emulated in software here, which is slower.',
    uncalibrated: 'The first run calibrates the GPU, and selects it if it is faster at equal quality.',
    better:
      'In calibration the GPU learned as well as the CPU, at {{gpuRate, number}} words/s against {{cpuRate, number}}.',
    slower: 'In calibration the GPU was slower than the CPU: {{gpuRate, number}} words/s against {{cpuRate, number}}.',
    worse:
      'In calibration the GPU learned less well than the CPU: a score of {{gpuQuality, fixed(decimals: 2)}} against {{cpuQuality, fixed(decimals: 2)}}.',
    failed: 'The GPU failed in calibration ({{cause}}).',
  },
  check: {
    title: 'GPU check',
    intro:
      'Runs each computation that Isogloss can give to a graphics card (GPU) on synthetic data, compares the results with the processor’s (CPU), and times both. It usually takes under a minute.',
    button: 'Run the check',
    adapter: {
      hardware: 'GPU: {{name}}',
      software:
        'This is a software adapter, not a GPU: {{name}}. Its results are checked on small inputs, and its times say nothing about a GPU.',
      none: 'No WebGPU adapter was found. Only the CPU was timed, on small inputs.',
    },
    conclusion: {
      passed: 'Every result is right.',
      failed: 'Not every result is right. Choose the CPU on this computer.',
      unchecked: 'No GPU result was checked.',
    },
    columns: {
      kernel: 'Computation',
      status: 'Result',
      difference: 'Difference',
      tolerance: 'Tolerance',
      cpu: 'CPU',
      gpu: 'GPU',
      software: 'Software adapter',
      unit: 'Unit',
    },
    kernels: {
      skipGramUpdate: 'Skip-gram update',
      skipGramTraining: 'Skip-gram training',
      ngramCounting: 'N-gram counting',
      ngramScoring: 'N-gram scoring',
      adversarialTurn: 'Adversarial training',
    },
    units: {
      skipGramTraining: 'words/s',
      ngramCounting: 'letters/s',
      ngramScoring: 'letters/s',
      adversarialTurn: 'steps/s',
    },
    status: { right: 'right', wrong: 'WRONG', failed: 'FAILED', unchecked: 'not checked' },
    threads: 'CPU threads: {{threads}} for training, 1 for the rest.',
    auto: 'Automatic choice for training: {{backend}}. {{reason}}',
  },
} as const;
