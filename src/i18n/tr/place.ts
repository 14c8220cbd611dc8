import type { place as english } from '../en/place';
import type { Translated } from '../translated';
import { placeInput } from './place-input';
import { placeViews } from './place-views';

export const place: Translated<typeof english> = {
  ...placeInput,
  ...placeViews,
  variety: 'Değişke',
  otherVariety: 'Öteki değişke',
  distance: 'Uzaklık',
  intervalLow: '%95 aralık alt',
  intervalHigh: '%95 aralık üst',
  progress: {
    reading: 'Metinler okunuyor',
    transcribing: 'Harfler eşleniyor',
  },
};
