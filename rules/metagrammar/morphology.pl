% Inflection. Irregular verbs and nouns are in lexicons/generation/inflection.pl.

% inflected(Lemma, Form, Number, Word): auxiliaries.
inflected(be, present, singular, is).
inflected(be, present, plural, are).
inflected(be, past, singular, was).
inflected(be, past, plural, were).
inflected(be, base, _, be).
inflected(be, ing, _, being).
inflected(be, silent, _, '').
inflected(do, present, singular, does).
inflected(do, present, plural, do).
inflected(do, past, _, did).
inflected(have, present, singular, has).
inflected(will, future, _, will).

letters(vowel, [a, e, i, o, u]).
letters(consonant, [b, c, d, f, g, h, j, k, l, m, n, p, q, r, s, t, v, w, x, y, z]).
letters(doubling, [b, d, g, l, m, n, p, r, t]).

% spelling(Suffix, Ending, Cut, Added): the first rule whose Ending fits cuts that many letters
% from the stem and adds others. `start` is the start of the word; `double` repeats the last letter.
spelling(s, [consonant, y], 1, [ies]).
spelling(s, [s], 0, [es]).
spelling(s, [x], 0, [es]).
spelling(s, [z], 0, [es]).
spelling(s, [c, h], 0, [es]).
spelling(s, [s, h], 0, [es]).
spelling(s, [start, consonant, o], 0, [es]).
spelling(s, [], 0, [s]).
spelling(ed, [e], 0, [d]).
spelling(ed, [consonant, y], 1, [ied]).
spelling(ing, [i, e], 2, [ying]).
spelling(ing, [consonant, e], 1, [ing]).
spelling(ing, [u, e], 1, [ing]).
spelling(Suffix, [start, consonant, vowel, doubling], 0, [double, Suffix]).
spelling(Suffix, [start, consonant, consonant, vowel, doubling], 0, [double, Suffix]).
spelling(Suffix, [start, consonant, consonant, consonant, vowel, doubling], 0, [double, Suffix]).
spelling(Suffix, [], 0, [Suffix]).

% suffix(Category, Form, Number, Suffix): `none` leaves the lemma as it is.
suffix(noun, _, singular, none).
suffix(noun, _, plural, s).
suffix(verb, base, _, none).
suffix(verb, present, plural, none).
suffix(verb, present, singular, s).
suffix(verb, past, _, ed).
suffix(verb, participle, _, ed).
suffix(verb, ing, _, ing).

before_vowel(a, an).

% beginning(Letters, Sound): beginnings whose first letter misleads.
beginning(hour, vowel).
beginning(honest, vowel).
beginning(hono, vowel).
beginning(heir, vowel).
beginning(unic, consonant).
beginning(unif, consonant).
beginning(unio, consonant).
beginning(unit, consonant).
beginning(univ, consonant).
beginning(use, consonant).
beginning(uk, consonant).
beginning(eu, consonant).

% A plural in s takes the apostrophe alone.
clitic('''s', plural, s, '''').
