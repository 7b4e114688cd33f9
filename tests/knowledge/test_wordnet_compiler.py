from afazio.compilers.wordnet import sense_weights


def test_an_unseen_sense_of_a_common_word_weighs_almost_nothing():
    assert sense_weights([42, 0]) == [100, 1]


def test_the_senses_of_an_unseen_word_keep_their_order_and_most_of_their_weight():
    assert sense_weights([0, 0, 0]) == [100, 90, 90]


def test_the_commonest_sense_need_not_be_listed_first():
    assert sense_weights([1, 9]) == [15, 100]
