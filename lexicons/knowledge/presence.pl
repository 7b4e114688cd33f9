% What a place has, and what there is in it.

kind_members(locality, [location/object, structure/artifact, facility/artifact, municipality,
                        village, town, island, resort, neighborhood, country]).
kind_members(fixture, [structure/artifact, facility/artifact, way/artifact, geological_formation,
                       body_of_water, furniture, place_of_business, garden, park/tract]).

convention("what a place has is there", assumed,
           [where(member(_P, [in, at, on])), verb(have):[e(1)], role(arg0):[e(1), x(1)],
            role(arg1):[e(1), x(2)], kind(locality):[x(1)], kind(fixture):[x(2)],
            time(_T), tense(_T):[e(1)]],
           [prep(_P):[x(2), x(1)]]).
convention("a place has what there is in it", assumed,
           [where(member(_P, [in, at, on])), prep(_P):[x(2), x(1)], kind(locality):[x(1)],
            kind(fixture):[x(2)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(_T):[e(1)]]).
