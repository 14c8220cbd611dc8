const token = (id, form, misc = '_') => [id, form, '_', '_', '_', '_', '_', '_', '_', misc].join('\t');
const annotation = (value) =>
  `<ANNOTATION><ALIGNABLE_ANNOTATION><ANNOTATION_VALUE>${value}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>`;
const interval = (text, index) =>
  `  intervals [${index + 1}]:\n xmin = ${index}\n xmax = ${index + 1}\n text = "${text}"`;
const tier = ([name, ...texts], index) =>
  ` item [${index + 1}]:\n class = "IntervalTier"\n name = "${name}"\n xmin = 0\n xmax = 3\n intervals: size = ${texts.length}\n${texts.map(interval).join('\n')}`;

/** A small file of each text format, with the year and words of each document in it. */
export const SAMPLES = [
  [
    'tei.xml',
    `<?xml version="1.0"?><!DOCTYPE TEI [<!ENTITY town "Ankara">]>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Letters</title></titleStmt>
<publicationStmt><date>2019</date></publicationStmt><sourceDesc><bibl><date when="1923-10-29"/></bibl></sourceDesc>
</fileDesc></teiHeader><text><body><head>One</head><p><hi>T</hi>he <choice><orig>olde</orig> <reg>old</reg></choice>
govern-<lb break="no"/>
ment<note>editor</note> of<lb/>&town; caf&eacute; in <date when="1066">autumn</date></p><s><w>a</w><w>b</w></s></body></text></TEI>`,
    [[1923, 'one the olde government of ankara café in autumn a b']],
  ],
  [
    'records.xml',
    `<all><speech><date>1923</date><party>Red</party><text>old <b>sch</b>ool</text></speech>
<doc><meta><year>1950</year><by>Blue</by></meta><p>new</p><p><![CDATA[school]]></p></doc>
<sitting date="1.1.1960"><turn>yes</turn><turn>no</turn></sitting></all>`,
    [
      [1923, 'old school'],
      [1950, 'new school'],
      [1960, 'yes no'],
    ],
  ],
  [
    'page.html',
    `<!doctype html><title>Site</title><meta name="DC.date" content="1923"><style>p{color:red}</style><nav>Home</nav>
<h1>Caf&eacute;</h1><p>wh<b>ol</b>e<br>line<script>code()</script><table><td>left<td>right</table><!-- aside -->`,
    [[1923, 'café whole line left right']],
  ],
  [
    'wiki_00',
    `<doc id="1984" url="?curid=1984" title="R&D "lab""> \nLab\n\nfish &amp; chips\n</doc>\n<doc id="2" url="?curid=2" title="B">\ntwo\n</doc>\n`,
    [
      [null, 'lab fish chips'],
      [null, 'two'],
    ],
  ],
  [
    'bank.conllu',
    [
      '# newdoc id = a',
      '# date = 1923',
      '# text = Vamos al mar.',
      token(1, 'Vamos'),
      token('2-3', 'al'),
      token(2, 'a'),
      token(3, 'el'),
      token(4, 'mar', 'SpaceAfter=No'),
      token('4.1', 'empty'),
      token(5, '.'),
      '',
      '# newdoc id = b',
      token(1, 'Hola'),
      '',
    ].join('\n'),
    [
      [1923, 'vamos al mar'],
      [null, 'hola'],
    ],
  ],
  [
    'talk.eaf',
    `<?xml version="1.0"?><ANNOTATION_DOCUMENT><HEADER/><TIER TIER_ID="ref@A">${annotation('talk001')}</TIER>
<TIER TIER_ID="tx@A" PARENT_REF="ref@A">${annotation('geldim ben')}${annotation('sen de')}</TIER>
<TIER TIER_ID="wd@A" PARENT_REF="tx@A">${annotation('geldim')}</TIER>
<TIER TIER_ID="English" LINGUISTIC_TYPE_REF="translation">${annotation('I came')}</TIER></ANNOTATION_DOCUMENT>`,
    [[null, 'geldim ben sen de']],
  ],
  [
    'long.TextGrid',
    `File type = "ooTextFile"\nObject class = "TextGrid"\n\nxmin = 0\nxmax = 3\ntiers? <exists>\nsize = 2\nitem []:\n` +
      [
        ['words', 'say ""yes""!', '', 'ʃimdi'],
        ['phones', 's', 'e'],
      ]
        .map(tier)
        .join('\n'),
    [[null, 'say yes ʃimdi']],
  ],
  [
    'short.TextGrid',
    `File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n2.3 ! ends at "2.3"\n<exists>\n2\n"IntervalTier"\n"A"\n0\n2.3\n1\n0\n2.3\n"two\nlines"\n"TextTier"\n"bell"\n0\n2.3\n1\n0.9\n"ding"\n`,
    [[null, 'two lines']],
  ],
  [
    'rows.csv',
    'date,text\n1923,"old, ""fine""\nschool"\n1950,new\n',
    [
      [1923, 'old fine school'],
      [1950, 'new'],
    ],
  ],
  [
    'rows.jsonl',
    '{"date":1923,"text":"old"}\n{"date":1950,"text":"new"}\n',
    [
      [1923, 'old'],
      [1950, 'new'],
    ],
  ],
  [
    'rows.json',
    '[{"date":1923,"text":"old"},{"date":1950,"text":"new"}]',
    [
      [1923, 'old'],
      [1950, 'new'],
    ],
  ],
];
