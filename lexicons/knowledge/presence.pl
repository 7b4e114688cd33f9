% What a thing has, what there is in it, and what it has to do with.

kind_members(locality, [location/object, structure/artifact, facility/artifact, municipality,
                        village, town, island, resort, neighborhood, country]).
kind_members(fixture, [structure/artifact, facility/artifact, way/artifact, geological_formation,
                       body_of_water, furniture, place_of_business, garden, park/tract]).

assumption(had_there, "what a place has is there").
convention("a place has what there is in it", assumed,
           [where(member(_P, [in, at, on])), prep(_P):[x(2), x(1)], kind(locality):[x(1)],
            kind(fixture):[x(2)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).

kind_members(fault, [problem, weakness, defect, flaw, error, mistake, drawback, limitation, gap]).

convention("a thing has the faults that there are in it", assumed,
           [where(member(_P, [in, with])), prep(_P):[x(2), x(1)], kind(fault):[x(2)],
            kind(attribute):[x(1)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).

convention("what acts on a thing has to do with it, and it with that", always,
           [where(member(_V, [cause, affect, influence, involve, concern, determine, trigger])),
            where(member(_A-_B, [arg0-arg1, arg1-arg0])), verb(_V):[e(1)],
            role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], tense(_T):[e(1)]],
           [verb(have_to_do_with):[e(2)], role(_A):[e(2), x(1)], role(_B):[e(2), x(2)],
            tense(_T):[e(2)]]).
convention("who knows the answer is sure of it", always,
           [where(member(_A, [sure, certain])), verb(know):[e(1)], complement(question):[e(1)]],
           [adj(_A):[e(1)]]).
