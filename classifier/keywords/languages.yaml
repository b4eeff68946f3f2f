# The languages into which an encoder expands keywords.
#   encoded_count: how many of the most frequent words are compared with the keywords
#   word_count: how many are searched for forms and compounds of the keywords
#   weight: when languages spell a word alike, the one with the higher weight decides its meaning
#   suffixes, prefixes: the affixes that inflection adds or replaces
#   min_part_length: the minimum length of each part of a compound, where compounds are written as one word
en: {encoded_count: 50000, word_count: 150000, weight: 6, suffixes: s es ing ers}
zh: {encoded_count: 45000, word_count: 200000, weight: 3, min_part_length: 2}
fa: {encoded_count: 25000, word_count: 40000, weight: 3, suffixes: ی ها های هایی ان انی ات ای یی}
de: {encoded_count: 30000, word_count: 400000, weight: 2, suffixes: e en er es em n s ern in innen, min_part_length: 4}
fr: {encoded_count: 18000, word_count: 60000, suffixes: s e es x}
es: {encoded_count: 18000, word_count: 60000, suffixes: s es o a os as}
pt: {encoded_count: 18000, word_count: 60000, suffixes: s es o a os as}
ru: {encoded_count: 35000, word_count: 150000, suffixes: а я ы и у ю е ь ом ем ой ей ов ам ям ах ях ами ями ый ий ая ое ые ого ому ым ых ую}
ar: {encoded_count: 28000, word_count: 100000, suffixes: ة ات ي ية ين ون ها, prefixes: ال وال بال لل و}
ja: {encoded_count: 18000, word_count: 40000, min_part_length: 2}
