def test_prolog_gives_steps_as_terms(shell):
    query = 'steps("Ann sang. A poodle barked.", "A dog barked.", Steps), print(Steps), fail.'
    assert shell.ask(query).startswith(
        '[step(1,"A poodle barked.",[sentence(1,2)]),'
        'step(2,"A dog barked.",[step(1),lexicon("every poodle is a dog")])]'
    )
    assert shell.ask('steps("Ann sang.", "Bill sang.", _).') == "false."
