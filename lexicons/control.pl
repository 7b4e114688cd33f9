% Who does what a non-finite complement describes. By default it is the object if there is one,
% and otherwise the subject.

declare(object_control(key(word)),
        "its object is the subject of its infinitive: force Bill to leave").
object_control(advise). object_control(allow). object_control(appoint). object_control(ask).
object_control(assign). object_control(authorise). object_control(authorize). object_control(beg).
object_control(beseech). object_control(bribe). object_control(bring). object_control(cause).
object_control(challenge). object_control(choose). object_control(coax). object_control(coerce).
object_control(command). object_control(commission). object_control(compel).
object_control(condemn). object_control(convince). object_control(dare). object_control(direct).
object_control(drive). object_control(empower). object_control(enable). object_control(encourage).
object_control(entice). object_control(entitle). object_control(entreat). object_control(forbid).
object_control(force). object_control(get). object_control(help). object_control(hire).
object_control(implore). object_control(incite). object_control(induce). object_control(influence).
object_control(inspire). object_control(instruct). object_control(invite). object_control(lead).
object_control(motivate). object_control(nominate). object_control(obligate).
object_control(oblige). object_control(order). object_control(pay). object_control(permit).
object_control(persuade). object_control(press). object_control(pressure). object_control(prompt).
object_control(provoke). object_control(push). object_control(recommend). object_control(remind).
object_control(request). object_control(require). object_control(select). object_control(send).
object_control(sentence). object_control(spur). object_control(teach). object_control(tell).
object_control(tempt). object_control(train). object_control(trust). object_control(urge).
object_control(warn).

declare(subject_control(key(word)),
        "its subject is the subject of its infinitive, even beside an object: promise Bill to go").
subject_control(pretend). subject_control(neglect). subject_control(omit). subject_control(dare).
subject_control(decline). subject_control(deign). subject_control(condescend).
subject_control(contrive). subject_control(venture). subject_control(endeavour).
subject_control(endeavor). subject_control(cease). subject_control(scruple).
subject_control(presume).
subject_control(able). subject_control(agree). subject_control(attempt). subject_control(bother).
subject_control(decide). subject_control(eager). subject_control(fail). subject_control(forget).
subject_control(guarantee). subject_control(hesitate). subject_control(hope).
subject_control(impress). subject_control(manage). subject_control(offer). subject_control(owe).
subject_control(plan). subject_control(promise). subject_control(ready). subject_control(refuse).
subject_control(remember). subject_control(spend). subject_control(strike). subject_control(swear).
subject_control(take). subject_control(threaten). subject_control(try). subject_control(unable).
subject_control(use). subject_control(vow). subject_control(willing).

declare(subject_raising(key(word)),
        "its subject is an argument of its complement only: seem to sleep").
subject_raising(about). subject_raising(appear). subject_raising(apt). subject_raising(bound).
subject_raising(certain). subject_raising(chance). subject_raising(go). subject_raising(going).
subject_raising(happen). subject_raising(likely). subject_raising(prove). subject_raising(seem).
subject_raising(supposed). subject_raising(sure). subject_raising(tend). subject_raising(turn).
subject_raising(unlikely).

declare(object_raising(key(word)),
        "its object is an argument of its complement only: want Bill to leave").
object_raising(acknowledge). object_raising(allege). object_raising(assume).
object_raising(anticipate).
object_raising(believe). object_raising(claim). object_raising(consider). object_raising(declare).
object_raising(deem). object_raising(desire). object_raising(estimate). object_raising(expect).
object_raising(find). object_raising(hate). object_raising(imagine). object_raising(intend).
object_raising(judge). object_raising(know). object_raising(let). object_raising(like).
object_raising(love). object_raising(make). object_raising(mean). object_raising(need).
object_raising(prefer). object_raising(presume). object_raising(prove). object_raising(reckon).
object_raising(report). object_raising(reveal). object_raising(rumor). object_raising(rumour).
object_raising(say). object_raising(suppose). object_raising(suspect). object_raising(think).
object_raising(understand). object_raising(want). object_raising(wish).

declare(small_clause_verb(key(word)),
        "takes an object and a bare infinitive or participle: make Bill leave").
small_clause_verb(bid). small_clause_verb(feel). small_clause_verb(get). small_clause_verb(have).
small_clause_verb(hear). small_clause_verb(help). small_clause_verb(keep). small_clause_verb(let).
small_clause_verb(make). small_clause_verb(notice). small_clause_verb(observe).
small_clause_verb(overhear). small_clause_verb(see). small_clause_verb(watch).
small_clause_verb(witness).

declare(gerund_control(key(word), key(word)),
        "its object is the subject of a gerund after this preposition: keep Bill from leaving").
gerund_control(ban, from). gerund_control(bar, from). gerund_control(block, from).
gerund_control(deter, from). gerund_control(discourage, from). gerund_control(dissuade, from).
gerund_control(excuse, from). gerund_control(forbid, from). gerund_control(hinder, from).
gerund_control(keep, from). gerund_control(preclude, from). gerund_control(prevent, from).
gerund_control(prohibit, from). gerund_control(protect, from). gerund_control(restrain, from).
gerund_control(save, from). gerund_control(stop, from).
gerund_control(bully, into). gerund_control(coerce, into). gerund_control(deceive, into).
gerund_control(fool, into). gerund_control(force, into). gerund_control(lure, into).
gerund_control(persuade, into). gerund_control(pressure, into). gerund_control(provoke, into).
gerund_control(shame, into). gerund_control(talk, into). gerund_control(trick, into).
gerund_control(accuse, of). gerund_control(convict, of). gerund_control(suspect, of).
gerund_control(admire, for). gerund_control(arrest, for). gerund_control(blame, for).
gerund_control(criticise, for). gerund_control(criticize, for). gerund_control(fine, for).
gerund_control(forgive, for). gerund_control(praise, for). gerund_control(punish, for).
gerund_control(reward, for). gerund_control(thank, for).
gerund_control(talk, out_of).
gerund_control(congratulate, on).
gerund_control(charge, with). gerund_control(credit, with).

declare(tough_adjective(key(word)), "its subject is the object of its infinitive: easy to please").
tough_adjective(awkward). tough_adjective(boring). tough_adjective(cheap).
tough_adjective(dangerous). tough_adjective(difficult). tough_adjective(easy).
tough_adjective(expensive). tough_adjective(fun). tough_adjective(hard).
tough_adjective(impossible). tough_adjective(interesting). tough_adjective(nice).
tough_adjective(pleasant). tough_adjective(safe). tough_adjective(simple). tough_adjective(tough).
tough_adjective(unpleasant).

declare(support_verb(key(word)),
        "its subject is the subject of its object's infinitive: have the courage to leave").
support_verb(accept). support_verb(break). support_verb(disobey). support_verb(earn).
support_verb(exercise). support_verb(exploit). support_verb(face). support_verb(feel).
support_verb(find). support_verb(follow). support_verb(fulfil). support_verb(fulfill).
support_verb(get). support_verb(grab). support_verb(have). support_verb(heed). support_verb(ignore).
support_verb(keep). support_verb(lack). support_verb(lose). support_verb(make). support_verb(meet).
support_verb(miss). support_verb(need). support_verb(neglect). support_verb(obey).
support_verb(overcome). support_verb(pass). support_verb(receive). support_verb(refuse).
support_verb(reject). support_verb(resist). support_verb(satisfy). support_verb(seize).
support_verb(show). support_verb(spend). support_verb(squander). support_verb(take).
support_verb(use). support_verb(want). support_verb(waste). support_verb(win).

declare(optional_controller(key(word)),
        "takes an infinitive with or without an object: want (Bill) to leave").
optional_controller(ask). optional_controller(beg). optional_controller(choose).
optional_controller(claim). optional_controller(dare). optional_controller(desire).
optional_controller(expect). optional_controller(get). optional_controller(hate).
optional_controller(help). optional_controller(intend). optional_controller(like).
optional_controller(love). optional_controller(mean). optional_controller(need).
optional_controller(pay). optional_controller(prefer). optional_controller(prove).
optional_controller(push). optional_controller(train). optional_controller(want).
optional_controller(wish).

declare(takes_goal(key(word)),
        "takes to and a bare noun as well as an infinitive: invite Bill to lunch").
takes_goal(agree). takes_goal(appoint). takes_goal(assign). takes_goal(condemn). takes_goal(direct).
takes_goal(invite). takes_goal(lead). takes_goal(offer). takes_goal(owe). takes_goal(push).
takes_goal(sentence). takes_goal(take). takes_goal(use).
