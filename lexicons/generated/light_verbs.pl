% Support verbs whose subject does what their object names.
%
% Written by `afazio lexicon build`; do not edit.
%
% Source: NomBank 1.0 and NOMLEX-PLUS (Adam Meyers and others, New York University). Terms:
% distributed with permission in NLTK's data, which states no other licence. No sentence of the
% corpus is copied here.
%
% Source: WordNet 3.0 (Princeton University). Terms:
%
% WordNet Release 3.0
%
% This software and database is being provided to you, the LICENSEE, by Princeton University under
% the following license. By obtaining, using and/or copying this software and database, you agree
% that you have read, understood, and will comply with these terms and conditions.: Permission to
% use, copy, modify and distribute this software and database and its documentation for any purpose
% and without fee or royalty is hereby granted, provided that you agree to comply with the following
% copyright notice and statements, including the disclaimer, and that the same appear on ALL copies
% of the software, database and documentation, including modifications that you make for internal
% use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.
% THIS SOFTWARE AND DATABASE IS PROVIDED "AS IS" AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS
% OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY
% MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANT- ABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE
% OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD
% PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or
% Princeton may not be used in advertising or publicity pertaining to distribution of the software
% and/or database. Title to copyright in this software, database and any associated documentation
% shall at all times remain with Princeton University and LICENSEE agrees to preserve same.


light_verb(do,acquisition).
light_verb(do,buying).
light_verb(do,calculation).
light_verb(do,cooking).
light_verb(do,deployment).
light_verb(do,endorsement).
light_verb(do,investing).
light_verb(do,prevention).
light_verb(do,selling).
light_verb(do,testing).
light_verb(do,transaction).
light_verb(do,writing).
light_verb(give,approval).
light_verb(give,contribution).
light_verb(give,demonstration).
light_verb(give,indication).
light_verb(give,information).
light_verb(give,protection).
light_verb(issue,decision).
light_verb(issue,declaration).
light_verb(issue,directive).
light_verb(issue,proclamation).
light_verb(issue,recommendation).
light_verb(issue,reproval).
light_verb(issue,statement).
light_verb(make,acquisition).
light_verb(make,agreement).
light_verb(make,announcement).
light_verb(make,apology).
light_verb(make,assumption).
light_verb(make,attack).
light_verb(make,attempt).
light_verb(make,change).
light_verb(make,comment).
light_verb(make,compromise).
light_verb(make,contribution).
light_verb(make,decision).
light_verb(make,delivery).
light_verb(make,demand).
light_verb(make,determination).
light_verb(make,disclosure).
light_verb(make,error).
light_verb(make,escape).
light_verb(make,forecast).
light_verb(make,gesture).
light_verb(make,guarantee).
light_verb(make,improvement).
light_verb(make,investment).
light_verb(make,joke).
light_verb(make,leap).
light_verb(make,mention).
light_verb(make,misrepresentation).
light_verb(make,modification).
light_verb(make,offer).
light_verb(make,pretense).
light_verb(make,promise).
light_verb(make,purchase).
light_verb(make,recommendation).
light_verb(make,redemption).
light_verb(make,reform).
light_verb(make,remark).
light_verb(make,repayment).
light_verb(make,shift).
light_verb(make,start).
light_verb(make,statement).
light_verb(make,takeover).
light_verb(make,trade).
light_verb(make,transaction).
light_verb(make,use).
light_verb(mount,battle).
light_verb(mount,campaign).
light_verb(mount,petition).
light_verb(provide,assistance).
light_verb(provide,definition).
light_verb(provide,documentation).
light_verb(provide,explanation).
light_verb(provide,illustration).
light_verb(provide,information).
light_verb(provide,maintenance).
light_verb(provide,protection).
light_verb(provide,statement).
light_verb(provide,testimony).
light_verb(provide,translation).
light_verb(stage,protest).
light_verb(wage,campaign).
light_verb(wage,fight).
light_verb(wage,war).
