/** A catalogue with the keys of the English one. The command line is not translated, so `cli` parts are left out. */
export type Translated<English> = {
  [Key in Exclude<keyof English, 'cli'>]: English[Key] extends string ? string : Translated<English[Key]>;
};
