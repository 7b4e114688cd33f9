"""Each construction, from raw text to its enhanced dependencies."""

import pytest

TABLE = """
Ann is a pilot. | root(0,pilot) cop(pilot,be) nsubj(pilot,ann)
Ann is in the garden. | root(0,garden) case(garden,in) cop(garden,be)
There is a dog in the garden. | root(0,be) expl(be,there) nsubj(be,dog)
The problem is that Ann left. | root(0,be) ccomp(be,leave)
Ann gave Bill a book. | iobj(give,bill) obj(give,book)
A book was given to Ann by Bill. | marker(give,ann,to) obl:agent(give,bill) nsubj:pass(give,book)
Ann left without paying. | advcl(leave,pay) mark(pay,without) nsubj(pay,ann)
Ann made Bill leave. | obj(make,bill) xcomp(make,leave) nsubj:xsubj(leave,bill)
Ann heard Bill left. | ccomp(hear,leave) -obj(hear,bill)
Ann considers Bill a genius. | nsubj:xsubj(genius,bill) raised(consider,bill)
Ann forced Bill to leave. | nsubj:xsubj(leave,bill) -nsubj:xsubj(leave,ann) -raised(force,bill)
Ann promised Bill to leave. | nsubj:xsubj(leave,ann) -nsubj:xsubj(leave,bill)
Ann wants to be admired. | nsubj:pass:xsubj(admire,ann)
Ann seems to sleep. | raised(seem,ann) nsubj:xsubj(sleep,ann)
Ann prevented Bill from leaving. | nsubj:xsubj(leave,bill) -nsubj(leave,ann)
Ann is easy to please. | obj(please,ann) -nsubj:xsubj(please,ann)
Ann got permission to leave. | acl(permission,leave) nsubj:xsubj(leave,ann) -obj(leave,permission)
The man who left sang. | nsubj(leave,man) ref(man,who) -nsubj(leave,who)
The book Ann read is long. | obj(read,book) acl:relcl(book,read)
The book that Ann said Bill wanted to read is long. | obj(read,book) -obj(say,book)
The man whose wife Ann met left. | nmod:poss(wife,man) obj(meet,wife)
The town where Ann lives is small. | marker(live,town,in)
The bench on which Ann sat is red. | marker(sit,bench,on)
The bench Ann sat on is red. | marker(sit,bench,on) -obj(sit,bench)
The book Ann gave Bill is red. | obj(give,book) iobj(give,bill)
The man arrested by the police escaped. | nsubj:pass(arrest,man) obl:agent(arrest,police)
Ann has a book to read. | obj(read,book) nsubj:xsubj(read,ann)
Ann was the first woman to leave. | nsubj(leave,woman) -obj(leave,woman)
The fact that Ann left surprised Bill. | acl(fact,leave) -obj(leave,fact)
What Ann bought is red. | nsubj(red,what) obj(buy,what) acl:relcl(what,buy)
Ann knows what Bill bought. | ccomp(know,buy) -obj(know,what)
It was Ann who broke the window. | cleft(ann,break) nsubj(break,ann) expl(ann,it)
It is true that Ann left. | csubj(true,leave) expl(true,it) -cleft(true,leave)
Did Ann leave? | question(leave,polar)
Which book did Ann read? | question(read,content) obj(read,book)
Ann, Bill and Carol left. | conj(ann,bill) conj(ann,carol) cc(carol,and) -nsubj(leave,bill)
Both Ann and Bill left. | cc:preconj(ann,both)
Ann bought and read a book. | obj(buy,book) obj(read,book) nsubj(read,ann)
Ann sang and read a book. | -obj(sing,book)
The thief was caught and punished. | nsubj:pass(punish,thief) aux:pass(punish,be)
Ann sang, and Bill danced and laughed. | nsubj(laugh,bill) -nsubj(laugh,ann)
Ann has a cat, Bill has a dog, Carol owns a fish. | root(0,have) conj(have,own) -ccomp(own,have)
Ann broke the window, Bill said. | root(0,say) ccomp(say,break)
Fiona Wood took the New York ferry. | flat(fiona,wood) flat(new,york) compound(ferry,new)
Ann stood in front of the house. | marker(stand,house,in_front_of)
Ann painted the front of the house. | obj(paint,front)
No more than three dogs barked. | advmod(three,no_more_than) nummod(dog,three)
Ann owns at least two cars. | advmod(two,at_least) obj(own,car)
A lot of dogs saw no one. | det(dog,a_lot_of) nsubj(see,dog) obj(see,no_one)
A little dog drank a little milk. | amod(dog,little) det(milk,a_little)
The monks sat next to each other. | marker(sit,each_other,next_to)
Ann sang in front of a lot of people. | marker(sing,people,in_front_of) det(people,a_lot_of)
Many dogs barked. | det(dog,many)
Not every dog barked. | advmod:neg(every,not) det(dog,every)
Ann is taller than Bill. | marker(tall,bill,than)
"""
CASES = [line.split(" | ") for line in TABLE.strip().splitlines()]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=[text for text, _ in CASES])
def test_construction(text, expected, analysis, check):
    check(analysis(text), expected)


def test_universal_dependencies_get_the_same_enhancements(written, check):
    words = """The/DT/2/det man/NN/8/nsubj who/WP/4/nsubj stood/VBD/2/acl:relcl/stand
        next/RB/4/advmod to/IN/7/case Ann/NNP/5/obl tried/VBD/0/root/try not/RB/11/advmod
        to/TO/11/mark sing/VB/8/xcomp"""
    expected = "nsubj(stand,man) marker(stand,ann,next_to) nsubj:xsubj(sing,man)"
    check(written(words, "ud"), expected + " advmod:neg(sing,not)")
