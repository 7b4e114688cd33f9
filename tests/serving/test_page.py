import pytest

from afazio import Judge
from afazio.serving import MAX_BODY

SCHNOODLE = {"premises": "Every dog barks. Rex is a schnoodle.", "hypothesis": "Rex barks."}
LONG = (
    "The committee that the mayor appointed last spring recommended that the town repair the old "
    "bridge over the river before the winter, although several residents complained loudly about "
    "the cost."
)


@pytest.mark.parametrize("payer", ["the firm", "Acme"])
def test_hard_line_breaks_are_joined(page, payer):
    page.judge(premises=f"The mayor denied that\n{payer} paid.", hypothesis=f"{payer} paid.")
    assert page.label == "neutral"


def test_a_list_without_full_stops_has_a_premise_a_line(page):
    page.judge(premises="Every dog barks\nRex is a dog", hypothesis="Rex barks")
    assert page.label == "entailment"


def test_of_ten_sentences_the_one_that_matters_is_shown(page):
    names = ["Ann", "Bill", "Carl", "Dora", "Emma", "Fred", "Gina", "Hugo", "Iris"]
    sentences = [f"{name} painted a fence." for name in names]
    sentences.insert(6, "A poodle barked.")
    page.judge(premises=" ".join(sentences), hypothesis="A dog barked.")
    assert page.texts(".steps .text") == ["A poodle barked.", "A dog barked."]
    assert page.texts(".steps .grounds")[0] == "sentence 7"
    assert page.run("return document.documentElement.scrollHeight") <= 1000


def test_no_fact_is_offered_between_opposites(page):
    page.judge(premises="A council approved a plan.", hypothesis="A council rejected a plan.")
    assert page.label == "neutral"
    assert not page.all(".offer")


def test_a_fact_is_offered_as_a_question_and_added_with_one_click(page):
    page.judge(**SCHNOODLE)
    assert page.texts(".offer b") == ["Is every schnoodle a dog?"]
    assert "schnoodle" in page.find(".unknown-words").text
    assert page.find(".countermodel p").text == "Rex is not a dog. Rex does not bark."
    page.press(".offer button")
    assert page.value("facts") == "Every schnoodle is a dog."
    assert page.texts(".entailment .reason.user") == ["your fact: every schnoodle is a dog"]


def test_a_fact_in_english_works_and_can_be_downloaded(page):
    page.judge(**SCHNOODLE, facts="A schnoodle is a dog.")
    assert page.label == "entailment"
    assert "used" in page.find(".lessons .used").text
    page.press("#download")
    file = page.downloads / "facts.txt"
    page.wait(lambda: file.exists() and file.stat().st_size)
    assert Judge(lexicons=file).judge("A schnoodle ran.", "An animal ran.").label == "entailment"


@pytest.mark.parametrize(
    ("fact", "diagnosis"),
    [
        ("A schnoodel is a dog.", "did you mean “schnoodle”?"),
        ("A dog is a schnoodle.", "this way round"),
        ("A wug is a bird.", "neither “wug” nor “bird” is in the texts"),
    ],
)
def test_a_useless_fact_is_diagnosed(page, fact, diagnosis):
    page.judge(**SCHNOODLE, facts=fact)
    assert diagnosis in page.find(".lessons .faulty").text


def test_reloading_and_going_back_keep_each_text_beside_its_verdict(page):
    page.judge(premises="A poodle barked.", hypothesis="A dog barked.")
    page.judge(hypothesis="No dog barked.")
    page.browser.refresh()
    assert (page.value("hypothesis"), page.label) == ("No dog barked.", "contradiction")
    page.browser.back()
    page.wait(lambda: page.value("hypothesis") == "A dog barked.")
    assert page.label == "entailment"
    assert not page.all(".stale")


def test_text_that_is_not_yet_judged_is_kept_and_its_old_verdict_marked(page):
    page.judge(premises="A poodle barked.", hypothesis="A dog barked.")
    page.paste(hypothesis="A cat barked.").browser.refresh()
    assert page.value("hypothesis") == "A cat barked."
    assert page.all(".result.stale .verdict")


def test_too_much_text_gets_a_message_in_the_page(page):
    page.judge(premises="Ann sang. " * (MAX_BODY // 10 + 1), hypothesis="Ann sang.")
    assert "too long" in page.find("#error").text
    assert len(page.value("premises")) > MAX_BODY


@pytest.mark.parametrize("width", [1200, 390])
def test_the_diagram_of_a_long_sentence_is_whole_and_legible(page, width):
    page.open(width).judge(premises=LONG, hypothesis="Several residents complained.")
    page.find(".layers > summary").click()
    boxes = page.run(
        """const parts = document.querySelector(".analysis").querySelectorAll("text, dt, dd");
        return [...parts].filter(part => part.textContent.trim())
            .map(part => part.getBoundingClientRect().toJSON())"""
    )
    assert len(boxes) > 60
    assert all(box["left"] >= 0 and box["right"] <= width and box["height"] >= 11 for box in boxes)
    sides = ("left", "right"), ("top", "bottom")
    assert not any(
        all(one[low] + 1 < other[high] and other[low] + 1 < one[high] for low, high in sides)
        for n, one in enumerate(boxes)
        for other in boxes[:n]
    )
    assert page.run("return document.documentElement.scrollWidth") <= width


def test_a_clause_with_a_purpose_is_marked_true(page):
    page.judge(premises="The council met to discuss the plan.", hypothesis="The council met.")
    page.find(".layers > summary").click()
    marks = {row.split()[0]: row.split()[-1] for row in page.texts(".analysis:first-of-type g")}
    assert (marks["met"], marks["discuss"]) == ("true", "open")


def test_a_word_lights_up_in_every_layer(page):
    from selenium.webdriver import ActionChains

    page.press("button[value=quantifier]")
    page.run("document.querySelectorAll('details').forEach(part => part.open = true)")
    word = page.browser.find_element("xpath", "//*[@class='proof']//*[@data-word][.='child']")
    ActionChains(page.browser).move_to_element(word).perform()
    lit = page.run(
        """const yellow = "rgb(255, 231, 146)", style = getComputedStyle;
        return [...document.querySelectorAll("pre [data-word], rect.word")]
            .filter(part => [style(part).backgroundColor, style(part).fill].includes(yellow))
            .map(part =>
                part.tagName + " " + (part.textContent || part.nextElementSibling.innerHTML))"""
    )
    assert set(lit) == {"SPAN child", "rect child"}


def test_markup_stays_text_and_nothing_is_fetched_from_elsewhere(page):
    markup = '</textarea><img id="planted"><script>document.title = "ran"</script> & "Ann" sang.'
    page.judge(premises=markup, hypothesis=markup)
    assert page.value("premises") == markup
    assert not page.all("#planted, .result script")
    fetched = page.run("return performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched and all(address.startswith(page.url) for address in fetched)
    page.judge(premises="Ann sang.", hypothesis="Ann sang.", facts="'<b>x</b>'(y).")
    assert "<b>x</b>" in page.find("#error").text


def test_the_tab_for_questions_and_conflicts(page):
    page.press("#tab-ask").press("button[value=policy]")
    assert page.texts("[data-tab=ask] .answer") == ["Bo"]
    assert "38 hours is at least 35 hours." in page.texts(".steps .text")
    page.paste(document=page.value("document") + " Every judge gets a pension. Dora is tall.")
    page.paste(question="Does Dora get a pension?").press("#ask")
    assert "Dora is a judge." in page.find(".missing").text
    page.paste(document=page.value("document") + " Bo is a contractor.").press("#conflicts")
    assert "Bo is a contractor." in page.find(".conflict").text


def test_the_tab_for_checks_keeps_the_other_tabs_text(page):
    page.paste(premises="Ann sang.").press("#tab-check").press("input[name=assist]")
    page.press("button[value=report]")
    tones = [each.get_attribute("class") for each in page.all(".afazio-check article")]
    assert tones == ["entailment", "contradiction"]
    page.browser.refresh()
    assert page.find(".afazio-check").is_displayed()
    assert page.press("#tab-judge").value("premises") == "Ann sang."
