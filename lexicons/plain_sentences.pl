% For the tags that error mining draws from an analysis.

declare(plain_sentence(text), "it has nothing of note, so the rules that fire on it give no tag").
plain_sentence("A girl saw a dog.").
