% Figures of speech, whose nouns need not name anything. Model-written.

declare(saying(word, text),
        "the lemma and these words after it may be figurative; one's stands for any possessor").
saying(ace, "up one's sleeve"). saying(add, "fuel to the fire"). saying(add, "insult to injury").
saying(apple, "of one's eye"). saying(bad, "apple"). saying(ball, "is in one's court").
saying(bark, "up the wrong tree"). saying(beat, "a dead horse"). saying(beat, "around the bush").
saying(bend, "over backwards"). saying(big, "fish in"). saying(bite, "one's tongue").
saying(bite, "the bullet"). saying(bite, "the hand"). saying(bitter, "pill").
saying(black, "sheep of"). saying(blank, "check"). saying(blank, "cheque"). saying(blow, "a fuse").
saying(blow, "off steam"). saying(blow, "one's top"). saying(blow, "the whistle").
saying(bolt, "from the blue"). saying(break, "one's heart"). saying(break, "the bank").
saying(break, "the ice"). saying(break, "the mold"). saying(break, "the mould").
saying(double, "as").
saying(breath, "of fresh air"). saying(breathe, "down one's neck"). saying(bring, "home the bacon").
saying(bring, "the house down"). saying(bring, "to the table"). saying(burn, "bridges").
saying(burn, "one's bridges"). saying(burn, "one's fingers"). saying(burn, "the candle at").
saying(bury, "one's head in the sand"). saying(call, "it a day"). saying(call, "the shots").
saying(can, "of worms"). saying(carry, "the can"). saying(carry, "the torch"). saying(cash, "cow").
saying(cast, "a shadow"). saying(change, "one's tune"). saying(chew, "the fat").
saying(clear, "the air"). saying(clip, "one's wings"). saying(close, "ranks").
saying(close, "the door on"). saying(clutch, "at straws"). saying(cold, "feet").
saying(cold, "turkey"). saying(cook, "the books"). saying(cost, "an arm and a leg").
saying(couch, "potato"). saying(count, "one's chickens"). saying(crocodile, "tears").
saying(cross, "swords"). saying(cross, "that bridge"). saying(cross, "the line").
saying(cry, "over spilled milk"). saying(cry, "over spilt milk"). saying(cut, "corners").
saying(cut, "one's teeth"). saying(cut, "the mustard"). saying(cut, "to the chase").
saying(dark, "horse"). saying(dig, "in one's heels"). saying(dig, "one's heels").
saying(dig, "one's own grave"). saying(dodge, "a bullet"). saying(drag, "one's feet").
saying(drag, "one's heels"). saying(draw, "fire"). saying(draw, "the line").
saying(drop, "a bombshell"). saying(drop, "in the bucket"). saying(drop, "in the ocean").
saying(drop, "the ball"). saying(early, "bird"). saying(eat, "crow"). saying(eat, "humble pie").
saying(eat, "one's words"). saying(elbow, "grease"). saying(elephant, "in the room").
saying(eleventh, "hour"). saying(face, "the music"). saying(fall, "on deaf ears").
saying(fall, "through the cracks"). saying(fan, "the flames"). saying(feather, "in one's cap").
saying(feather, "one's nest"). saying(final, "straw"). saying(find, "one's feet").
saying(fish, "out of water"). saying(fit, "the bill"). saying(flash, "in the pan").
saying(flog, "a dead horse"). saying(fly, "in the ointment"). saying(fly, "off the handle").
saying(fly, "the nest"). saying(foot, "the bill"). saying(gain, "ground").
saying(get, "off the ground"). saying(get, "on one's nerves"). saying(get, "out of hand").
saying(get, "the axe"). saying(get, "the ball rolling"). saying(get, "the boot").
saying(get, "the picture"). saying(get, "the sack"). saying(get, "under one's skin").
saying(give, "a hand"). saying(give, "the boot"). saying(give, "the cold shoulder").
saying(give, "the green light"). saying(give, "up the ghost"). saying(glass, "ceiling").
saying(go, "back to the drawing board"). saying(go, "down the drain"). saying(go, "the extra mile").
saying(go, "through the roof"). saying(go, "to the dogs"). saying(go, "to the wall").
saying(go, "up in smoke"). saying(golden, "handshake"). saying(golden, "parachute").
saying(grasp, "at straws"). saying(grasp, "the nettle"). saying(gravy, "train").
saying(grease, "one's palm"). saying(have, "a bone to pick").
saying(have, "a chip on one's shoulder"). saying(have, "a green thumb"). saying(have, "a heart of").
saying(have, "a skeleton in"). saying(have, "a sweet tooth"). saying(have, "an axe to grind").
saying(have, "bigger fish to fry"). saying(have, "butterflies"). saying(have, "egg on one's face").
saying(have, "green fingers"). saying(have, "skeletons in"). saying(have, "the upper hand").
saying(hit, "a brick wall"). saying(hit, "a nerve"). saying(hit, "a snag"). saying(hit, "a wall").
saying(hit, "rock bottom"). saying(hit, "the books"). saying(hit, "the ceiling").
saying(hit, "the ground running"). saying(hit, "the hay"). saying(hit, "the jackpot").
saying(hit, "the nail on the head"). saying(hit, "the roof"). saying(hold, "all the cards").
saying(hold, "one's horses"). saying(hold, "one's tongue"). saying(hold, "the fort").
saying(hold, "the reins"). saying(hold, "water"). saying(hot, "potato"). saying(house, "of cards").
saying(icing, "on the cake"). saying(ivory, "tower"). saying(jump, "on the bandwagon").
saying(jump, "ship"). saying(jump, "through hoops"). saying(keep, "a lid on").
saying(keep, "one's chin up"). saying(keep, "one's fingers crossed"). saying(keep, "one's head").
saying(keep, "the wolf from the door"). saying(kick, "the can"). saying(kill, "two birds").
saying(know, "the ropes"). saying(lame, "duck"). saying(last, "straw").
saying(lay, "one's cards on the table"). saying(learn, "the ropes").
saying(leave, "no stone unturned"). saying(lend, "a hand"). saying(lend, "an ear").
saying(let, "off steam"). saying(let, "sleeping dogs lie"). saying(let, "the cat out of the bag").
saying(level, "playing field"). saying(lick, "one's wounds").
saying(light, "at the end of the tunnel"). saying(line, "one's pockets"). saying(lion, "'s share").
saying(loose, "cannon"). saying(lose, "face"). saying(lose, "ground"). saying(lose, "heart").
saying(lose, "one's head"). saying(lose, "one's marbles"). saying(lose, "one's mind").
saying(lose, "one's shirt"). saying(lose, "the plot"). saying(lose, "the thread").
saying(magic, "bullet"). saying(make, "a killing"). saying(make, "a mountain out of").
saying(make, "a splash"). saying(make, "ends meet"). saying(make, "waves").
saying(miss, "the boat"). saying(miss, "the mark"). saying(move, "mountains").
saying(move, "the goalposts"). saying(move, "the needle"). saying(muddy, "the waters").
saying(nail, "in the coffin"). saying(needle, "in a haystack"). saying(night, "owl").
saying(nip, "in the bud"). saying(olive, "branch"). saying(open, "the door to").
saying(open, "the floodgates"). saying(over, "the moon"). saying(pain, "in the neck").
saying(paint, "the town red"). saying(paper, "tiger"). saying(pass, "the baton").
saying(pass, "the buck"). saying(pass, "the torch"). saying(pave, "the way").
saying(pay, "through the nose"). saying(pick, "one's brain"). saying(pick, "one's brains").
saying(pick, "up the pieces"). saying(pick, "up the tab"). saying(pie, "in the sky").
saying(play, "by ear"). saying(play, "one's cards"). saying(play, "second fiddle").
saying(play, "with fire"). saying(point, "the finger"). saying(poison, "pill").
saying(pour, "cold water on"). saying(pull, "one's leg"). saying(pull, "one's socks up").
saying(pull, "one's weight"). saying(pull, "out all the stops"). saying(pull, "strings").
saying(pull, "the plug"). saying(pull, "the rug"). saying(pull, "the strings").
saying(pull, "the wool"). saying(push, "one's buttons"). saying(push, "the envelope").
saying(put, "all one's eggs in one basket"). saying(put, "on ice").
saying(put, "on the back burner"). saying(put, "one's cards on the table").
saying(put, "one's foot down"). saying(put, "one's foot in"). saying(put, "the brakes on").
saying(put, "the cart before the horse"). saying(rain, "cats and dogs").
saying(rain, "on one's parade"). saying(raise, "a red flag"). saying(raise, "eyebrows").
saying(raise, "red flags"). saying(raise, "the bar"). saying(raise, "the roof").
saying(rat, "race"). saying(read, "between the lines"). saying(read, "the riot act").
saying(red, "herring"). saying(red, "tape"). saying(reinvent, "the wheel").
saying(ring, "a bell with"). saying(rock, "the boat"). saying(rub, "salt in").
saying(rub, "shoulders"). saying(ruffle, "feathers"). saying(ruffle, "one's feathers").
saying(run, "out of steam"). saying(run, "the show"). saying(sacred, "cow").
saying(same, "boat as"). saying(save, "face"). saying(save, "one's bacon").
saying(save, "one's skin"). saying(scratch, "the surface"). saying(see, "eye to eye").
saying(see, "red"). saying(see, "the light"). saying(sell, "like hot cakes").
saying(set, "the stage"). saying(shed, "light"). saying(shoot, "in the foot").
saying(shoot, "the breeze"). saying(shoot, "the messenger"). saying(shot, "in the arm").
saying(shot, "in the dark"). saying(show, "the door"). saying(show, "the ropes").
saying(silver, "bullet"). saying(silver, "lining"). saying(sit, "on one's hands").
saying(sit, "on the fence"). saying(slap, "in the face"). saying(slap, "on the wrist").
saying(small, "fry"). saying(smell, "a rat"). saying(smoking, "gun"). saying(snake, "oil").
saying(sour, "grapes"). saying(split, "hairs"). saying(stab, "in the back").
saying(stand, "one's ground"). saying(steal, "one's thunder"). saying(steal, "the show").
saying(steal, "the spotlight"). saying(step, "on one's toes"). saying(step, "up to the plate").
saying(stick, "one's neck out"). saying(stick, "to one's guns"). saying(storm, "in a teacup").
saying(strike, "a chord"). saying(strike, "gold"). saying(sweep, "under the carpet").
saying(sweep, "under the rug"). saying(take, "a back seat"). saying(take, "a rain check").
saying(take, "root"). saying(take, "the biscuit"). saying(take, "the bull by the horns").
saying(take, "the cake"). saying(take, "the floor"). saying(take, "the heat").
saying(take, "the helm"). saying(take, "the plunge"). saying(take, "the reins").
saying(take, "the wind out of"). saying(take, "to the cleaners"). saying(take, "under one's wing").
saying(take, "with a grain of salt"). saying(take, "with a pinch of salt").
saying(tempest, "in a teapot"). saying(test, "the waters"). saying(thin, "ice").
saying(think, "outside the box"). saying(thorn, "in one's side"). saying(thorn, "in the side").
saying(throw, "a spanner in"). saying(throw, "a wrench in"). saying(throw, "caution to the wind").
saying(throw, "cold water on"). saying(throw, "in the towel"). saying(throw, "light on").
saying(throw, "one's hat in"). saying(throw, "one's weight"). saying(throw, "the book at").
saying(throw, "to the wolves"). saying(throw, "under the bus"). saying(tie, "the knot").
saying(tighten, "one's belt"). saying(tip, "of the iceberg"). saying(tip, "the scales").
saying(toe, "the line"). saying(touch, "base"). saying(tough, "cookie"). saying(tread, "water").
saying(turn, "one's back on"). saying(turn, "over a new leaf"). saying(turn, "the page on").
saying(turn, "the tables"). saying(turn, "the tide"). saying(turn, "up the heat").
saying(twist, "one's arm"). saying(under, "one's thumb"). saying(under, "the weather").
saying(uphill, "battle"). saying(upset, "the apple cart"). saying(wash, "one's hands of").
saying(wear, "many hats"). saying(wear, "one's heart on"). saying(weather, "the storm").
saying(wet, "blanket"). saying(white, "elephant"). saying(wild, "goose chase").
saying(wipe, "the floor with"). saying(wipe, "the slate clean").

declare(figurative_quantity(key(word)), "before 'of' and a bare noun it may only mean 'much'").
figurative_quantity(army). figurative_quantity(avalanche). figurative_quantity(barrage).
figurative_quantity(battery). figurative_quantity(blizzard). figurative_quantity(cascade).
figurative_quantity(chorus). figurative_quantity(cloud). figurative_quantity(constellation).
figurative_quantity(deluge). figurative_quantity(flood). figurative_quantity(flurry).
figurative_quantity(forest). figurative_quantity(fountain). figurative_quantity(galaxy).
figurative_quantity(glimmer). figurative_quantity(grain). figurative_quantity(hail).
figurative_quantity(heap). figurative_quantity(host). figurative_quantity(jungle).
figurative_quantity(legion). figurative_quantity(maze). figurative_quantity(minefield).
figurative_quantity(mosaic). figurative_quantity(mountain). figurative_quantity(ocean).
figurative_quantity(raft). figurative_quantity(rash). figurative_quantity(ray).
figurative_quantity(river). figurative_quantity(sea). figurative_quantity(shower).
figurative_quantity(shred). figurative_quantity(storm). figurative_quantity(stream).
figurative_quantity(string). figurative_quantity(swarm). figurative_quantity(tide).
figurative_quantity(torrent). figurative_quantity(tsunami). figurative_quantity(wall).
figurative_quantity(wave). figurative_quantity(web). figurative_quantity(whirlwind).

declare(plural_sense(key(word)), "this plural may name something else than several of its noun").
plural_sense(airs). plural_sense(arms). plural_sense(ashes). plural_sense(bearings).
plural_sense(customs). plural_sense(damages). plural_sense(glasses). plural_sense(goods).
plural_sense(greens). plural_sense(grounds). plural_sense(irons). plural_sense(looks).
plural_sense(manners). plural_sense(pains). plural_sense(premises).
plural_sense(riches). plural_sense(shorts). plural_sense(spectacles). plural_sense(spirits).
plural_sense(tights). plural_sense(trunks). plural_sense(woods).

declare(distinct_form(key(word)), "this form is of another verb than its lemma's usual one").
distinct_form(lay). distinct_form(lain). distinct_form(lied). distinct_form(ringed).
distinct_form(hanged). distinct_form(flied).
saying(stone, "'s throw"). saying(tear, "to pieces"). saying(tear, "to shreds").
saying(piece, "of cake"). saying(time, "bomb"). saying(guinea, "pig for").
saying(guinea, "pigs for").
