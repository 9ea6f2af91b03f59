from cardkit.proofreading.words.speller import python_speller, speller


def test_the_port_to_python_judges_as_the_speller_in_use():
    port, words = python_speller("en_GB"), ["colour", "Neighbours", "elefant", "color"]
    assert [port.knows(word) for word in words] == [True, True, False, False]
    assert [speller("en_GB").knows(word) for word in words] == [True, True, False, False]
