% Things that often stand for something abstract. Model-written.

declare(image_noun(key(word)), "with an abstract noun after it, it may be a figure of speech").
image_noun(anchor). image_noun(architect). image_noun(avenue). image_noun(backbone).
image_noun(barrier). image_noun(beacon). image_noun(bedrock). image_noun(bridge). image_noun(chain).
image_noun(cloud). image_noun(cornerstone). image_noun(cradle). image_noun(door).
image_noun(engine). image_noun(fabric). image_noun(father). image_noun(flame).
image_noun(foundation). image_noun(fountain). image_noun(fruit). image_noun(fuel). image_noun(gate).
image_noun(gateway). image_noun(heart). image_noun(key). image_noun(ladder). image_noun(lens).
image_noun(lifeblood). image_noun(mirror). image_noun(mother). image_noun(obstacle).
image_noun(path). image_noun(pillar). image_noun(recipe). image_noun(road). image_noun(root).
image_noun(route). image_noun(seed). image_noun(shadow). image_noun(spark). image_noun(stream).
image_noun(thread). image_noun(tide). image_noun(tool). image_noun(vehicle). image_noun(veil).
image_noun(wall). image_noun(weapon). image_noun(web). image_noun(wheel). image_noun(wind).
image_noun(window).

declare(abstract_field(key(atom)), "what falls in this field of WordNet cannot be touched").
abstract_field(act). abstract_field(attribute). abstract_field(cognition).
abstract_field(communication). abstract_field(event). abstract_field(feeling).
abstract_field(motive). abstract_field(process). abstract_field(relation). abstract_field(state).
