% Words whose object need not exist, or whose clause need not be true.

declare(intensional_verb(key(word), key(word)), "its object, after this preposition or none").
intensional_verb(want, none). intensional_verb(need, none). intensional_verb(seek, none).
intensional_verb(desire, none). intensional_verb(crave, none). intensional_verb(require, none).
intensional_verb(owe, none). intensional_verb(promise, none). intensional_verb(imagine, none).
intensional_verb(expect, none). intensional_verb(await, none). intensional_verb(demand, none).
intensional_verb(request, none). intensional_verb(deserve, none).
intensional_verb(look, for). intensional_verb(search, for). intensional_verb(wish, for).
intensional_verb(hope, for). intensional_verb(long, for). intensional_verb(ask, for).
intensional_verb(wait, for). intensional_verb(hunt, for).
intensional_verb(dream, of). intensional_verb(dream, about).

declare(negative_verb(key(word), word), "denies this verb").
negative_verb(lack, have).

declare(negative_noun(key(word)), "denies what it is of").
negative_noun(lack). negative_noun(absence).

declare(unreal_place(key(word)), "what is so in it need not be so").
unreal_place(dream). unreal_place(imagination). unreal_place(fantasy). unreal_place(nightmare).
unreal_place(opinion). unreal_place(view). unreal_place(theory). unreal_place(principle).
