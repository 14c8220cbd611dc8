export const distance = {
  progress: {
    models: 'Training and scoring a model of each variety',
    modelCount: '{{completed}} of {{total}}',
    soundPatterns: 'Measuring distances',
    trees: 'Resampling and building trees',
  },
  errors: {
    noLetters: 'The sample has no letters. Give a sentence or more.',
    gpuBufferTooLarge: 'These texts need more memory than this GPU can bind at once. Choose the CPU or Automatic.',
    missingCoordinateColumns:
      '{{file}} has no columns headed “latitude” and “longitude”. Add a header row that names them.',
    missingNameColumn:
      '{{file}} names none of the varieties. Add a column of names as the study has them, such as “{{name}}”.',
    invalidLatitude: '{{file}}, row {{row}}: “{{value}}” is not a latitude. Give degrees from -90 to 90.',
    invalidLongitude: '{{file}}, row {{row}}: “{{value}}” is not a longitude. Give degrees from -180 to 180.',
    tooManyCells: '{{file}}, row {{row}} has more cells than the header. Write decimals with a point, or quote them.',
    duplicateRow: '{{file}}, row {{row}}: “{{name}}” already has a row. Keep one of the two.',
    invalidNumber: '{{file}}, row {{row}}: “{{value}}” is not a number. Write it plainly, such as 1234.5.',
    tooFewVarieties:
      '{{file}} must name at least three of the varieties, such as “{{name}}”, both across the top and down the side.',
    missingPair: '{{file}} has no value for “{{a}}” and “{{b}}”. Fill it in, or take one of them out of the table.',
  },
} as const;
