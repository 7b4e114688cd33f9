% Surnames that are also given names. Model-written.

declare(common_surname(key(word)), "by itself, it says little about its bearer's sex").
common_surname(smith). common_surname(jones). common_surname(brown). common_surname(taylor).
common_surname(wilson). common_surname(johnson). common_surname(williams). common_surname(miller).
common_surname(davis). common_surname(anderson). common_surname(jackson). common_surname(thompson).
common_surname(harris). common_surname(clark). common_surname(lewis). common_surname(robinson).
common_surname(walker). common_surname(young). common_surname(king). common_surname(wright).
common_surname(hill). common_surname(green). common_surname(adams). common_surname(baker).
common_surname(nelson). common_surname(carter). common_surname(mitchell). common_surname(turner).
common_surname(parker). common_surname(evans). common_surname(edwards). common_surname(collins).
common_surname(morris). common_surname(murphy). common_surname(cooper). common_surname(reed).
common_surname(bell). common_surname(ward). common_surname(watson). common_surname(brooks).
common_surname(bennett). common_surname(gray). common_surname(foster). common_surname(fisher).
common_surname(campbell). common_surname(moore). common_surname(hall). common_surname(lee).
common_surname(garcia). common_surname(lopez). common_surname(chen). common_surname(wang).
common_surname(kim). common_surname(singh). common_surname(khan). common_surname(patel).
