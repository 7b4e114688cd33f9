from afazio.documents import Collection, Document


def test_a_stretch_with_no_full_stop_does_not_cost_the_document():
    collection = Collection(Document("word " * 800 + "\n\nAnn sang."))
    assert collection.sentences[-1].text == "Ann sang."


def test_context_reaches_a_pronouns_antecedent_but_not_another_document():
    story = Document("Rain fell. Ann bought a bicycle. She paid. She waved. She sold a boat.")
    collection = Collection([story, Document("He sold a boat.")])
    assert collection.context(4) == range(1, 5)
    assert collection.context(5) == range(5, 6)
    assert collection.retrieve(collection.split(Document("Ann sells boats.")), 1) == [4]


def test_irregular_forms_and_accents_are_found_without_parsing():
    source = "A man slept. The children bought geese. Zoë left. They founded a club. Prices fell."
    collection = Collection(Document(source))
    queries = "A child buys a goose.", "Zoe is leaving.", "Someone will found it.", "A fall."
    found = [collection.retrieve(collection.split(Document(query)), 1) for query in queries]
    assert found == [[1], [2], [3], [4]]
