% The words of transcripts and letters, and those that a summary spends on its reader.

layout_phrases(speaker_role,
    [agent, customer, caller, operator, client, interviewer, interviewee, host, guest, moderator,
     chair, speaker, person, participant, user, assistant, human, system, bot, doctor, patient,
     nurse, teacher, student, witness, judge, court, counsel, prosecutor, defendant, officer,
     reporter, manager, employee, tenant, landlord, buyer, seller]).

layout_phrases(honorific,
    [mr, mrs, ms, miss, dr, prof, sir, cllr, sen, rep]).

layout_phrases(asker,
    [q, question]).

layout_phrases(answerer,
    [a, answer]).

% Opens a turn that disputes the turn before.
layout_phrases(objection,
    [no, nope, not, never, objection, actually, rubbish, 'no way', 'absolutely not',
     'of course not', 'certainly not', hardly, 'says who', 'are you sure', 'i did not',
     'i didn\'t', 'i never', 'i do not', 'i don\'t', 'i have not', 'i haven\'t', 'i was not',
     'i wasn\'t', 'i am not', 'i\'m not', 'we did not', 'we didn\'t', 'we never', 'he did not',
     'he didn\'t', 'he never', 'she did not', 'she didn\'t', 'she never', 'they did not',
     'they didn\'t', 'they never', 'it did not', 'it didn\'t', 'it was not', 'it wasn\'t',
     'it is not', 'it isn\'t']).

% Anywhere in such a turn.
layout_phrases(disagreement,
    [false, untrue, 'not true', 'isn\'t true', incorrect, 'not correct', 'not right', 'a lie',
     lying, liar, mistaken, misinformed, 'you\'re wrong', 'you are wrong', 'that\'s wrong',
     'that is wrong', 'i dispute', 'we dispute', 'i deny', 'we deny', 'denies that',
     'disputes that', 'i disagree', 'we disagree', 'i doubt', 'don\'t believe', 'do not believe',
     'don\'t think so', 'do not think so', 'never happened', 'not what happened', 'no evidence',
     'no proof', nonsense, 'we reject', 'i reject']).

layout_phrases(no_objection,
    ['no problem', 'no worries', 'no doubt', 'not bad', 'no thanks', 'no thank you', 'not at all',
     'no objection', 'no objections', 'no questions', 'no further', 'i don\'t know',
     'i do not know', 'i didn\'t know', 'i did not know', 'i don\'t mind', 'i\'m not sure',
     'i am not sure', 'never mind']).

% Opens a turn that gives way.
layout_phrases(concession,
    ['you\'re right', 'you are right', 'my mistake', 'my bad', 'i stand corrected', sorry, true,
     'fair enough', right, correct, agreed]).

layout_phrases(assent,
    [yes, yeah, yep, correct, true, y]).

layout_phrases(dissent,
    [no, nope, false, n]).

layout_phrases(filler,
    [well, oh, um, uh, er, sorry, ok, okay, so, but, hmm, wait, look]).

layout_phrases(first_person,
    [i, me, my, myself, mine]).

layout_phrases(greeting,
    [hi, hello, hey, dear, greetings, 'good morning', 'good afternoon', 'good evening', morning,
     'to whom it may concern']).

layout_phrases(closing,
    [regards, 'best regards', 'kind regards', 'warm regards', 'warmest regards', best,
     'best wishes', 'all the best', sincerely, 'yours sincerely', 'yours faithfully',
     'yours truly', 'sincerely yours', yours, cheers, thanks, 'many thanks', 'thank you',
     'thanks again', 'with thanks', warmly, respectfully, 'take care', 'talk soon']).

% A sentence, or the start of one, that says nothing.
layout_phrases(pleasantry,
    [sure, 'sure thing', certainly, 'of course', absolutely, okay, ok, alright, great,
     'great question', 'good question', 'no problem', 'got it', 'happy to help', thanks,
     'thank you', 'you\'re welcome', 'good luck', enjoy, sorry]).

% Opens a sentence that is addressed to the reader.
layout_phrases(offer,
    ['let me know', 'please let me know', 'just let me know', 'feel free', 'please feel free',
     'don\'t hesitate', 'do not hesitate', 'please don\'t hesitate', 'please do not hesitate',
     'i hope this', 'i hope that helps', 'i hope you', 'hope this', 'hope that helps', 'hope you',
     'hope it helps', 'would you like', 'do you want', 'do you need', 'shall i',
     'is there anything', 'anything else', 'if you have any questions', 'if you have any other',
     'if you have any further', 'if you need anything', 'if you need more', 'if you need any',
     'if you\'d like', 'if you would like', 'i\'d be happy', 'i would be happy', 'i\'m happy to',
     'i am happy to', 'happy to', 'glad to', 'i can also', 'thanks for', 'thank you for',
     'as an ai', 'sent from my', 'have a great', 'have a nice', 'have a good',
     'looking forward']).

layout_phrases(announcement,
    ['here is', 'here\'s', 'here are', 'below is', 'below are', 'the following is', 'this is',
     'i have', 'i\'ve', 'i will', 'i\'ll', 'let me', 'please find', 'attached is',
     'as requested']).

layout_phrases(summary_word,
    [summary, summaries, summarise, summarize, summarised, summarized, overview, recap, rundown,
     breakdown, digest, 'key points', 'main points', highlights, takeaways, 'key facts',
     'key findings', gist, 'what i found', answer, notes, update]).

% Opens a claim, and adds nothing to it.
layout_phrases(preface,
    ['in summary', 'in short', 'in brief', 'in conclusion', 'to summarise', 'to summarize',
     'to sum up', overall, 'in a nutshell', briefly, additionally, 'in addition', furthermore,
     moreover, finally, notably, also, fyi, 'as requested']).

layout_phrases(source_preface,
    ['according to', 'based on', 'as stated in', 'as noted in', 'as described in', per]).

layout_phrases(source_word,
    [document, documents, text, passage, passages, article, source, sources, context, excerpt,
     transcript, information]).

layout_phrases(source_modifier,
    [the, this, your, provided, given, above, attached]).

layout_phrases(source_verb,
    ['states that', 'says that', 'notes that', 'mentions that', 'reports that', 'explains that',
     'indicates that', 'shows that', 'state that', 'say that']).

layout_phrases(sender,
    [from]).

layout_phrases(mail_field,
    [from, to, cc, bcc, sent, date, subject, re, fw, fwd]).

layout_phrases(earlier_message,
    ['original message', 'forwarded message', 'begin forwarded message', 'previous message']).

% Keys of JSON.
layout_phrases(speaker_key,
    [speaker, role, author, from, sender, user]).

layout_phrases(text_key,
    [text, content, message, utterance, body]).
