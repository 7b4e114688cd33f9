% Nouns that have a sense besides, but after "before" or "was held" name something that goes on.

declare(occasion_noun(key(word)), "where a time is wanted, it names an event").
occasion_noun(auction). occasion_noun(audit). occasion_noun(banquet). occasion_noun(blockade).
occasion_noun(briefing). occasion_noun(campaign). occasion_noun(ceremony). occasion_noun(concert).
occasion_noun(conference). occasion_noun(congress). occasion_noun(convention).
occasion_noun(debate). occasion_noun(dinner). occasion_noun(election). occasion_noun(exam).
occasion_noun(exhibition). occasion_noun(expedition). occasion_noun(fair). occasion_noun(festival).
occasion_noun(forum). occasion_noun(funeral). occasion_noun(hearing). occasion_noun(inquest).
occasion_noun(inquiry). occasion_noun(interview). occasion_noun(lecture). occasion_noun(lesson).
occasion_noun(lunch). occasion_noun(match). occasion_noun(meeting). occasion_noun(parade).
occasion_noun(party). occasion_noun(poll). occasion_noun(rally). occasion_noun(reception).
occasion_noun(referendum). occasion_noun(rehearsal). occasion_noun(seminar). occasion_noun(service).
occasion_noun(session). occasion_noun(siege). occasion_noun(storm). occasion_noun(strike).
occasion_noun(summit). occasion_noun(survey). occasion_noun(test). occasion_noun(tournament).
occasion_noun(trial). occasion_noun(vote). occasion_noun(voyage). occasion_noun(wedding).
occasion_noun(workshop). occasion_noun(final). occasion_noun(race). occasion_noun(game).
