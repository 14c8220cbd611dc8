import { Parser } from 'htmlparser2';
import { checkDepth, LIMITS } from '../../../io/limits';
import { createFieldRecord, type FieldRecord } from '../document';
import { createTagSet, normalizeWhitespace } from './markup';

/** Code, and boilerplate that a site repeats on every page. */
const EXCLUDED_TAGS = createTagSet('title script style noscript template svg math nav select button rt rp');
const INLINE_TAGS = createTagSet(
  'a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark nobr q rp rt ruby s samp small span strike strong sub sup time tt u var wbr',
);
const DATE_META = /^((dc|dcterms)\.(date|created|issued)|date|article:published_time|citation_(publication_)?date)$/i;

/** Extracts the visible text of `html`, one paragraph per line, with its title and the date in its metadata. */
export function parseHtmlRecord(name: string, html: string): FieldRecord {
  const fields = new Map<string, string>();
  const parts: string[] = [];
  const openTags: string[] = [];
  let excludedDepth = Infinity;
  const parser = new Parser({
    onopentag(tag, attributes) {
      // Old pages often leave `font` tags unclosed, so the limit is higher than for XML.
      checkDepth(name, openTags.push(tag), 40 * LIMITS.markupDepth);
      if (EXCLUDED_TAGS.has(tag) || 'hidden' in attributes) excludedDepth = Math.min(excludedDepth, openTags.length);
      if (tag === 'meta' && DATE_META.test(attributes.name ?? attributes.property ?? ''))
        fields.set('date', attributes.content ?? '');
      if (!INLINE_TAGS.has(tag)) parts.push('\n');
    },
    ontext(text) {
      if (openTags.at(-1) === 'title' && !openTags.includes('svg'))
        fields.set('title', (fields.get('title') ?? '') + text);
      if (openTags.length < excludedDepth) parts.push(openTags.at(-1) === 'pre' ? text : text.replaceAll('\n', ' '));
    },
    onclosetag(tag) {
      if (openTags.length === excludedDepth) excludedDepth = Infinity;
      openTags.pop();
      if (!INLINE_TAGS.has(tag)) parts.push('\n');
    },
  });
  parser.end(html);
  return createFieldRecord(name, normalizeWhitespace(parts.join('')), fields);
}
