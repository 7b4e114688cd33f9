% Words of a heading, a label or a lead-in that keep what stands under it from being asserted.

declare(layout_phrases(key(atom), list(atom)), "phrases of this kind in the layout of a document").

% The whole label says that its one statement is false.
layout_phrases(denying,
    [false, 'not true', untrue, incorrect, myth, wrong, 'false claim', 'false statement',
     'false claims', 'false statements', 'not the case']).

% Anywhere in a label.
layout_phrases(doubting,
    [myth, myths, misconception, misconceptions, fallacy, fallacies, misinformation,
     disinformation, hoax, hoaxes, rumour, rumours, rumor, rumors, rumoured, rumored, gossip,
     hearsay, superstition, superstitions, folklore, 'old wives\' tales', 'urban legend',
     'urban legends', conspiracy, lie, lies, falsehood, falsehoods, false, falsely, untrue,
     incorrect, incorrectly, wrongly, mistakenly, erroneous, erroneously, inaccurate, misleading,
     baseless, unfounded, groundless, unsubstantiated, unsupported, unproven, unproved,
     unverified, unconfirmed, unchecked, uncorroborated, untested, unknown, unclear, uncertain,
     doubtful, dubious, disputed, contested, debunked, disproved, disproven, refuted, discredited,
     retracted, withdrawn, struck, superseded, obsolete, outdated, deprecated, revoked, repealed,
     rescinded, 'no longer', rejected, abandoned, scrapped, shelved, 'ruled out', denied, alleged,
     allegedly, allegation, allegations, accusation, accusations, supposed, supposedly, purported,
     purportedly, suspected, suspicion, suspicions, speculation, speculations, speculative,
     conjecture, conjectures, guess, guesses, hypothesis, hypotheses, hypothetical,
     hypothetically, scenario, scenarios, 'what if', 'what-if', suppose, imagine, imagined,
     imaginary, pretend, fictional, fictitious, invented, 'made-up', 'made up', fabricated,
     forged, fake, satire, satirical, parody, simulated, mock, 'role play', 'role-play',
     'thought experiment', counterfactual, 'worst case', 'worst-case', 'best case', 'best-case',
     'could have', 'might have', 'would have', placeholder, dummy, 'lorem ipsum',
     'do not publish', 'wish list', wishlist, 'to be confirmed', 'to be verified', 'to verify',
     'to confirm', 'to check', tbc, 'open question', 'open questions', unanswered, scam, phishing,
     propaganda, 'got wrong', 'get wrong', 'gets wrong', 'earlier version', 'previous version',
     'old version', 'earlier draft', 'old wording', 'previous wording', 'old text',
     'did not happen', 'never happened', 'don\'ts', never, 'possible causes',
     'possible explanations', 'possible outcomes', 'potential causes', theories, beliefs,
     'claims made', claimed]).

% Only as the last word of a short label; a rule with a modal is still asserted under it.
layout_phrases(doubting_label,
    [claim, claims, theory, belief, assumption, assumptions, assertion, assertions, contention,
     contentions, argument, arguments, opinion, opinions, example, examples, sample, template,
     draft, fiction, legend, legends, joke, jokes, dream, plot, exercise, exercises, quiz,
     question, questions, possibility, possibilities, alternatives, option, options, mistakes,
     excuse, excuses, side, 'version of events', cancelled, canceled, deleted, removed, expired,
     declined, pending, quote, quotes, testimonial, testimonials, maybe]).

% After a possessive, it names what one party says.
layout_phrases(own_account,
    [account, version, story, case, position, view, views, statement, testimony, response, reply,
     defence, defense, complaint, explanation, alibi, pitch, words]).

% What stands under it in the present tense is only wished for or feared.
layout_phrases(prospective,
    [goal, goals, aim, aims, objective, objectives, target, targets, wishes, hopes, proposal,
     proposals, proposed, planned, 'future plans', 'future work', roadmap, idea, ideas,
     suggestion, suggestions, recommendation, recommendations, request, requests, demands,
     'to do', 'to-do', todo, 'to-dos', 'not done', 'not started', 'not yet', 'in progress',
     outstanding, backlog, 'next steps', 'action items', risk, risks, threats, fears, concerns,
     forecast, forecasts, prediction, predictions, projections, expected, expectations, desired,
     ideal, possible, potential, criteria, conditions, requirements, prerequisites, preconditions,
     checklist, agenda, motion, 'definition of done']).

% The label ends the doubt of the labels around it.
layout_phrases(affirming,
    [fact, facts, 'the facts', truth, 'the truth', reality, 'in reality', true, correct,
     confirmed, verified, actual, actually, findings, 'what happened', 'what really happened',
     'what we know', result, results, outcome, done, completed, note, important, warning, tip,
     caution, update]).

% A lead-in with one of these gives somebody's word, wish or thought.
layout_phrases(reporting,
    [say, says, said, saying, write, writes, wrote, tell, tells, told, 'according to', claim,
     claims, claimed, allege, alleges, alleged, accuse, accuses, accused, assert, asserts,
     asserted, insist, insists, insisted, argue, argues, argued, contend, contends, contended,
     maintain, maintains, maintained, testified, believe, believes, believed, think, thinks,
     thought, suspect, suspects, suspected, assume, assumes, assumed, suppose, supposes,
     speculate, speculates, speculated, suggest, suggests, suggested, propose, proposes, proposed,
     recommend, recommends, recommended, hope, hopes, hoped, fear, fears, feared, worry, worries,
     worried, wish, wishes, wished, want, wants, wanted, expect, expects, expected, predict,
     predicts, predicted, promise, promises, promised, pledged, threatened, demand, demands,
     demanded, ask, asks, asked, wonder, wonders, wondered, doubt, doubts, doubted, deny, denies,
     denied, dispute, disputes, disputed, reject, rejects, refute, refutes, dismissed, dreamed,
     dreamt, joked, boasted, tweeted, posted, commented, complain, complains, complained,
     'rumour has it', 'like this', reads, 'the story goes', 'in the story', 'in the novel',
     'in the film', 'in the play', 'in the view of', 'in the opinion of', ensure, 'make sure',
     'check that', 'verify that', 'confirm that', whether]).

% What stands under it overrides the rules before it.
layout_phrases(exception,
    [exception, exceptions]).

layout_phrases(contrast,
    [but, although, though, however]).

layout_phrases(negation,
    [no, not, none, neither, nor, never, nothing, nobody, 'no one', cannot, 'can\'t', 'don\'t',
     'doesn\'t', 'didn\'t', 'isn\'t', 'aren\'t', 'wasn\'t', 'weren\'t', 'won\'t', 'hasn\'t',
     'haven\'t', 'couldn\'t', without, 'failed to', 'unable to']).

layout_phrases(modal,
    [will, shall, must, may, might, can, cannot, could, should, would, 'ought to', 'has to',
     'have to', 'won\'t', 'can\'t']).

layout_phrases(unreal_modal,
    [may, might, could, would, perhaps, possibly, possible, likely, unlikely]).

% Opens a condition.
layout_phrases(condition,
    [if, 'only if', 'if and only if', unless, when, 'only when', whenever, provided,
     'provided that', providing, 'as long as', 'so long as', 'on condition that', 'in case',
     'in the event', 'in the event that', assuming, 'assuming that', supposing, suppose, once,
     until, where, 'except when', 'except where', 'except if']).

% Opens a heading or lead-in that is the condition of all under it.
layout_phrases(supposition,
    [if, unless, 'in case', 'in the event', assuming, supposing, 'provided that', should, had,
     were]).

% In a claim, it makes the claim conditional.
layout_phrases(hedging_condition,
    [if, unless, when, whenever, 'provided that', 'as long as', 'so long as', 'on condition that',
     'in case', 'in the event', assuming, supposing, should, once]).

% Each of several alternatives under it is enough.
layout_phrases(sufficient_condition,
    [if, when, whenever, where]).

% What follows it narrows the noun before it.
layout_phrases(restrictor,
    [who, whoever, which, that]).

layout_phrases(forward_pointer,
    ['the following', 'the below', 'as follows', below, these]).

layout_phrases(following,
    ['the following', 'as follows', 'what follows', 'the next sentence']).

layout_phrases(backward_pointer,
    ['the above', above, these, those, this, that, 'the foregoing']).

layout_phrases(plural_pointer,
    ['the above', above, these, those, 'the foregoing', 'none of', 'all of']).

layout_phrases(alternative,
    [either, or, 'one of', 'any of', 'any one of', 'at least one of', 'one or more of', 'some of',
     choose, 'choice of', options, alternatives]).

% Opens a sentence that takes back the one before.
layout_phrases(retraction,
    ['that is false', 'that\'s false', 'this is false', 'that was false', 'this was false',
     'it is false', 'that is not true', 'that\'s not true', 'this is not true',
     'that was not true', 'this was not true', 'that isn\'t true', 'this isn\'t true',
     'it isn\'t true', 'it\'s not true', 'it is not true', 'that is untrue', 'this is untrue',
     'that is wrong', 'that\'s wrong', 'this is wrong', 'that was wrong', 'that is incorrect',
     'that\'s incorrect', 'this is incorrect', 'that is not correct', 'that\'s not correct',
     'that\'s not right', 'that is not right', 'that is a lie', 'that\'s a lie', 'this is a myth',
     'that is a myth', 'that\'s a myth', 'that never happened', 'that\'s not what happened',
     'that is not what happened', 'not true', false, wrong, untrue, nonsense, 'just kidding',
     'only joking', 'i\'m joking', 'i\'m kidding', 'scratch that', 'strike that',
     'i take that back', 'i misspoke', 'i meant', 'i mean', 'no wait', 'wait no', correction,
     'i was wrong', 'ignore that', 'disregard that', 'or so']).
