% Words that tell an English sentence from one in another language, or from code.

declare(english_marker(key(word)), "a word of English grammar that other languages seldom have").
english_marker(about). english_marker(above). english_marker(across). english_marker(after).
english_marker(against). english_marker(although). english_marker(among). english_marker(amongst).
english_marker(and). english_marker(any). english_marker(anybody). english_marker(anyone).
english_marker(anything). english_marker(are). english_marker(because). english_marker(been).
english_marker(before). english_marker(behind). english_marker(being). english_marker(below).
english_marker(beside). english_marker(besides). english_marker(between). english_marker(both).
english_marker(cannot). english_marker(could). english_marker(despite). english_marker(did).
english_marker(does). english_marker(during). english_marker(each). english_marker(else).
english_marker(every). english_marker(everybody). english_marker(everyone).
english_marker(everything). english_marker(from). english_marker(had). english_marker(have).
english_marker(herself). english_marker(him). english_marker(himself). english_marker(his).
english_marker(how). english_marker(into). english_marker(it). english_marker(its).
english_marker(itself). english_marker(might). english_marker(myself). english_marker('n\'t').
english_marker(neither). english_marker(nobody). english_marker(nor). english_marker(not).
english_marker(nothing). english_marker(onto). english_marker(or). english_marker(others).
english_marker(ought). english_marker(our). english_marker(ourselves). english_marker(over).
english_marker('\'s'). english_marker(shall). english_marker(she). english_marker(should).
english_marker(since). english_marker(some). english_marker(somebody). english_marker(someone).
english_marker(something). english_marker(than). english_marker(that). english_marker(the).
english_marker(their). english_marker(them). english_marker(themselves). english_marker(then).
english_marker(there). english_marker(these). english_marker(they). english_marker(this).
english_marker(those). english_marker(though). english_marker(through). english_marker(toward).
english_marker(towards). english_marker(under). english_marker(unless). english_marker(until).
english_marker(upon). english_marker(were). english_marker(what). english_marker(whatever).
english_marker(when). english_marker(where). english_marker(whereas). english_marker(whether).
english_marker(which). english_marker(while). english_marker(who). english_marker(whoever).
english_marker(whom). english_marker(whose). english_marker(why). english_marker(with).
english_marker(within). english_marker(without). english_marker(would). english_marker(you).
english_marker(your). english_marker(yourself).

declare(english_hint(key(word)), "a word of English grammar that one or two other languages have").
english_hint(has). english_hint('is'). english_hint(was).

declare(shared_word(key(word)), "a word of English grammar that is common in other languages too").
shared_word(a). shared_word(all). shared_word(am). shared_word(an). shared_word('as').
shared_word(at). shared_word(but). shared_word(by). shared_word(can). shared_word(con).
shared_word(den). shared_word(die). shared_word(do). shared_word(for). shared_word(ha).
shared_word(he). shared_word(her). shared_word(i). shared_word(if). shared_word(in).
shared_word(may). shared_word(me). shared_word(must). shared_word(my). shared_word(no).
shared_word(of). shared_word(on). shared_word(per). shared_word(so). shared_word(to).
shared_word(um). shared_word(us). shared_word(via). shared_word(we). shared_word(will).

declare(foreign_marker(key(word)),
        "a common word of another language, although a dictionary of English may list it").
foreign_marker(ar). foreign_marker(att). foreign_marker(au). foreign_marker(ce).
foreign_marker(che). foreign_marker(da). foreign_marker(das). foreign_marker(de).
foreign_marker(del). foreign_marker(dem). foreign_marker(der). foreign_marker(des).
foreign_marker(di). foreign_marker(du). foreign_marker(een). foreign_marker(ein).
foreign_marker(eine). foreign_marker(el). foreign_marker(elle). foreign_marker(em).
foreign_marker(en). foreign_marker(er). foreign_marker(es). foreign_marker(est). foreign_marker(et).
foreign_marker(het). foreign_marker(ich). foreign_marker(ik). foreign_marker(ikke).
foreign_marker(il). foreign_marker(im). foreign_marker(inte). foreign_marker(ist).
foreign_marker(je). foreign_marker(la). foreign_marker(las). foreign_marker(le).
foreign_marker(les). foreign_marker(los). foreign_marker(mit). foreign_marker(ne).
foreign_marker(nicht). foreign_marker(niet). foreign_marker(non). foreign_marker(och).
foreign_marker(og). foreign_marker(os). foreign_marker(para). foreign_marker(pas).
foreign_marker(por). foreign_marker(que). foreign_marker(se). foreign_marker(sie).
foreign_marker(su). foreign_marker(uma). foreign_marker(un). foreign_marker(una).
foreign_marker(und). foreign_marker(une). foreign_marker(uno). foreign_marker(y).
foreign_marker(zu).

declare(code_sign(key(atom)), "a character that is common in code and rare in prose").
code_sign('<'). code_sign('='). code_sign('>'). code_sign('^'). code_sign('_').
code_sign('{'). code_sign('|'). code_sign('}'). code_sign('≠').

declare(free_prefix(word), "before a known word, it makes one that no dictionary need have").
free_prefix(mis). free_prefix(out). free_prefix(over). free_prefix(pre). free_prefix(re).
free_prefix(un). free_prefix(under).
