"""What each blank of a point card wants. In doubt it wants a thing, as most answers are."""

import re
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, takewhile

from cardkit.games.party.cards import BLANK
from cardkit.games.party.text import signs
from cardkit.proofreading.words.lexicon import Lexicon, lexicon
from cardkit.proofreading.words.tokens import is_word, tokens
from cardkit.proofreading.words.traits import ADJECTIVE, NOUN, SINGULAR, Trait

_GLUED_AFTER = re.compile(r"[-'’:]?[^\W\d_]")
_GLUED_BEFORE = re.compile(r"[^\W\d_]-?$")
_OPENING_QUOTES = "\"'“”„»«‘’"
_LONGEST_SUBJECT = 3
_ALSO_ALONE = ("nogen", "noget", "alle", "alt", "någon", "något", "alla", "allt")
_SMALL_INFINITIVES = ("have", "ha", "være", "vara", "blive", "bli", "lide")
_PRONOUNS_TOO = ("den", "det", "de")
# Not "noget" or "något": noget som ___ is as often "something like".
_SOMEONE = ("nogen", "nogle", "någon", "några", "den", "de", "dem", "alle", "alla")


class Want(IntEnum):
    THING = 0  # Jeg drømmer om ___
    ANYTHING = 1  # Hvad …?; Dagens ord: ___
    NOUN = 2  # Den store ___
    VERB = 3  # Nu vil jeg ___
    PREDICATE = 4  # når vi ___
    QUALITY = 5  # meget ___
    SENTENCE = 6  # fordi ___.
    WORD = 7  # ___-festen; ___erne
    COMPLEMENT = 8  # Min chef er ___
    PARTICIPLE = 9  # Jeg har aldrig ___


@lru_cache(maxsize=100_000)
def wants_of(text: str, lang: str) -> tuple[Want, ...]:
    """What each blank wants, in order."""
    words = lexicon(lang)
    pieces = enumerate(pairwise(text.split(BLANK)))
    return tuple(_want(before, after, index > 0, words) for index, (before, after) in pieces)


def _want(before: str, after: str, follows_blank: bool, words: Lexicon) -> Want:
    if _GLUED_AFTER.match(after) or _GLUED_BEFORE.search(before[-2:]):
        return Want.WORD
    earlier = tokens(before.lower())
    later = tokens(after.lower())
    rest = list(takewhile(is_word, later))
    if before.endswith(" ") and signs.is_named_owner(before, words):
        return Want.NOUN
    if before[-1:] in _OPENING_QUOTES and not rest:  # the whole of a quotation
        return Want.ANYTHING
    clause = list(takewhile(is_word, reversed(earlier)))[::-1]
    if not clause:
        return Want.THING if rest or earlier[-1:] == [","] else Want.ANYTHING
    if follows_blank and len(clause) == len(earlier):
        clause.insert(0, BLANK)
    after_comma = earlier[-len(clause) - 1 : -len(clause)] == [","]
    if signs.asks_how(clause, later, words):
        return Want.QUALITY
    if clause[-1] in words.small.prepositions:
        asks = clause[-1] == "om" and not words.small.asking_verbs.isdisjoint(earlier[-4:])
        return Want.SENTENCE if asks and not rest else Want.THING
    if signs.awaits_participle(clause, rest, words):
        return Want.PARTICIPLE
    if signs.is_forbidden(clause, rest, words):
        return Want.VERB
    if want := _within_a_phrase(clause, rest, words):
        describes = want is Want.NOUN and rest and signs.is_only_noun(rest[0], words)
        return Want.QUALITY if describes else want
    endings = (["."], ["!"], ["?"]) if words.small.subjects & set(rest[:1]) else (["."],)
    is_sentence = not follows_blank and clause == earlier and later[len(rest) :] in endings
    if is_sentence and signs.lacks_verb(clause, rest, tokens(before + after), words):
        return Want.PREDICATE
    return _within_a_clause(clause, rest, earlier if after_comma else [], words) or Want.THING


def _within_a_phrase(clause: list[str], rest: list[str], words: Lexicon) -> Want | None:
    """The want that the words just before the blank give it: an article, an owner, a degree."""
    small, last = words.small, clause[-1]
    earlier = clause[-2] if len(clause) > 1 else ""
    has_copula = not small.copulas.isdisjoint(clause[-4:])
    if last in small.degrees:
        return Want.NOUN if earlier in signs.TOO else Want.QUALITY
    if has_copula and last == "så":
        return Want.QUALITY if earlier not in small.conjunctions else None
    if (earlier, last) == ("inte", "särskilt") and has_copula:
        return Want.QUALITY
    if last in small.measures:
        return Want.NOUN
    if _ends_in_a_feeling(clause, words):
        return Want.QUALITY
    if rest[:1] in (["ud"], ["ut"]) and not {"ser", "så", "såg", "se"}.isdisjoint(clause[-3:]):
        return Want.QUALITY
    start = len(clause)
    while start and words.traits(clause[start - 1]) & ADJECTIVE:
        start -= 1
    adjectives = clause[start:]
    if adjectives and start > 1 and clause[start - 1] in small.degrees:  # en rigtig god
        start -= 1
    if adjectives and words.traits(last) & NOUN and Trait.WEAK_ADJECTIVE not in words.traits(last):
        is_plain = words.traits(last) & {Trait.EN_ADJECTIVE} and start and clause[start - 1] == "en"
        return Want.NOUN if is_plain and Trait.EN_NOUN not in words.traits(last) else None
    if _is_determiner(clause[:start], bool(adjectives), words):
        return Want.NOUN
    opens_phrase = not start or clause[start - 1] in small.prepositions
    is_adjective = adjectives and words.traits(last) <= ADJECTIVE and not last.endswith("t")
    if not start and signs.may_be_command(clause[0], words):
        return None
    return Want.NOUN if opens_phrase and is_adjective else None


def _ends_in_a_feeling(clause: list[str], words: Lexicon) -> bool:
    """Føler mig, føler jeg mig altid så."""
    small = words.small
    said = [word for word in clause if word not in small.adverbs and word not in small.negations]
    return not (small.reflexives.isdisjoint(said[-1:]) or small.feeling_verbs.isdisjoint(said[-4:]))


def _is_determiner(clause: list[str], before_adjective: bool, words: Lexicon) -> bool:
    """Whether the last word is an article, an owner or a number, and so wants a noun."""
    if not clause:
        return False
    small, word = words.small, clause[-1]
    earlier = clause[-2] if len(clause) > 1 else ""
    if (
        earlier in small.counters
        or earlier.isdigit()
        or clause[-3:-1] in (["hver", "og"], ["var", "och"])
    ):
        return False
    if word in _PRONOUNS_TOO:
        return before_adjective or (word != "de" and (not earlier or earlier in small.prepositions))
    if word in small.articles or word in words.numbers or (word.isdigit() and len(word) < 4):
        return True
    if word in small.quantifiers:
        return before_adjective or word not in _ALSO_ALONE
    traits = words.traits(word)
    return (
        Trait.GENITIVE in traits
        and not traits & {Trait.FINITE, Trait.PLURAL}
        and not _is_verb_too(word, words)
    )


def _is_verb_too(word: str, words: Lexicon) -> bool:
    """Søges ___, önskas ___: a passive, or an adverb such as "dags"."""
    return Trait.INFINITIVE in words.traits(word[:-1])


def _within_a_clause(
    clause: list[str], rest: list[str], sentence: list[str], words: Lexicon
) -> Want | None:
    """The want that the clause's verb, or its lack of one, gives the blank.

    `sentence` is all that comes before, if a comma opens the clause.
    """
    small = words.small
    light = small.adverbs | small.negations
    said = signs.without_adverbs(clause, words)
    if words.lang == "da" and clause[1:][-2:-1] == ["så"] and clause[-1] in small.subjects:
        return None  # pludselig så jeg
    following = next((word for word in rest if word not in light), "")
    last, traits = said[-1], words.traits(following)
    verb_follows = following in small.finite or (
        Trait.FINITE in traits and following not in small.all
    )
    # Medan barnen ___ dricker vi: that verb has a subject of its own.
    inverts = any(w in small.subjects or Trait.DEFINITE in words.traits(w) for w in rest[1:2])
    if said[0] in small.subjunctions and len(said) == 2 and inverts:
        verb_follows = False
    if not sentence and len(clause) == 2 and clause[0] in ("den", "de", "alla") and last == "som":
        return Want.PREDICATE
    if last in small.infinitive_marks:
        if len(clause) == 1 and not sentence and following in small.copulas:  # At ___ er sundt
            return Want.VERB
        if verb_follows or (rest and rest[0] in light and following):
            return None
        lead = said[-2] if len(said) > 1 else "".join(sentence[-len(clause) - 2 :][:1])
        return Want.SENTENCE if lead in small.saying_verbs else Want.VERB
    if last in small.subjunctions:
        if following and following not in small.all and not traits:  # it may well be a verb
            return None
        return (
            None if verb_follows or any(_is_finite(w, words) for w in rest[:3]) else Want.SENTENCE
        )
    if last == "som" and not verb_follows and _is_relative(said, rest, sentence, words):
        return Want.PREDICATE
    if last in small.prepositions or last in small.conjunctions or last in (BLANK, "som"):
        return None
    openers = [i for i in range(len(said)) if _opens_clause(said, i, bool(sentence), words)]
    opener, own = (said[openers[-1]], said[openers[-1] + 1 :]) if openers else ("", said)
    verbs = [
        w for i, w in enumerate(own) if _is_finite(w, words) and not _is_noun_here(own, i, words)
    ]
    if last in small.copulas or (verbs and verbs[-1] in small.copulas):
        return Want.COMPLEMENT
    if not verbs:
        return _without_verb(opener, own, verb_follows, words)
    modals = [index for index, word in enumerate(own) if word in small.modals]
    return _after_modal(own, modals[-1], following, words) if modals else None


def _is_relative(said: list[str], rest: list[str], sentence: list[str], words: Lexicon) -> bool:
    """Whether a closing "som" means who (en ven, som; någon som), and not as (klædt ud som)."""
    if any(word in words.small.subjects or _is_finite(word, words) for word in rest[:2]):
        return False  # the blank is the subject: en ven, som ___ kender
    if len(said) > 1:
        # Swedish sets no comma, so the noun has to tell: en man som, but en sked som.
        is_person = words.lang == "sv" and said[-2] in words.small.persons
        is_indefinite = not {"en", "ett"}.isdisjoint(said[-4:-2])
        is_cleft = said[-2] in words.small.subjects and said[0] == "det"  # det är jag som
        is_object = said[0] not in words.small.prepositions
        return (
            said[-2] in (*_SOMEONE, "folk")
            or is_cleft
            or (is_person and is_indefinite and is_object)
        )
    before_comma = sentence[-3:-2] if sentence[-1:] == ["som"] else []
    return any(word in _SOMEONE or words.traits(word) & SINGULAR for word in before_comma)


def _without_verb(opener: str, own: list[str], verb_follows: bool, words: Lexicon) -> Want | None:
    """A clause that has its subject wants its verb."""
    small = words.small
    if len(own) == 2 and own[0] in ("lad", "låt") and own[1] in small.reflexives:
        return Want.VERB
    if len(own) == 1 and own[0] in small.subjects:
        return Want.PREDICATE
    if verb_follows or any(words.traits(word) == {Trait.INFINITIVE} for word in own):
        return None
    if opener in small.relatives and not own:
        return Want.PREDICATE
    is_subject = 0 < len(own) <= _LONGEST_SUBJECT and small.prepositions.isdisjoint(own)
    return Want.PREDICATE if opener in small.subjunctions and is_subject else None


def _after_modal(own: list[str], modal: int, following: str, words: Lexicon) -> Want | None:
    """A modal wants an infinitive, unless it has one, or the blank is its subject."""
    small, between = words.small, own[modal + 1 :]
    if any(_may_be_infinitive(word, words) for word in [*between, following]) and not _is_subject(
        between, words
    ):
        return Want.COMPLEMENT if between[-1:] and between[-1] in small.copulas else None
    if _may_be_infinitive(following, words):
        return None
    if between:
        return (
            Want.VERB
            if small.prepositions.isdisjoint(between) and len(between) <= _LONGEST_SUBJECT
            else None
        )
    has_subject = modal > 0 and own[0] not in small.prepositions and own[0] not in small.relatives
    has_subject = has_subject or own[:modal] in (["hvem"], ["vem"])
    return Want.VERB if has_subject else None


def _is_subject(parts: list[str], words: Lexicon) -> bool:
    """Min kone: an article and one word, which is then no verb. Also hele familien."""
    if parts[:1] in (["hele"], ["hela"]):
        return len(parts) == 2
    return len(parts) == 2 and parts[0] in words.small.articles and parts[0] not in _PRONOUNS_TOO


def _may_be_infinitive(word: str, words: Lexicon) -> bool:
    """Also in the passive: opsummeres."""
    forms = (word, word.removesuffix("s"))
    return word in _SMALL_INFINITIVES or any(Trait.INFINITIVE in words.traits(f) for f in forms)


def _is_finite(word: str, words: Lexicon) -> bool:
    if word in words.small.finite:
        return word not in ("være", "blive", "vara", "bli")
    return Trait.FINITE in words.traits(word)


def _is_noun_here(parts: list[str], index: int, words: Lexicon) -> bool:
    """Min lærer: a noun, though it could be a verb."""
    earlier = parts[index - 1] if index else ""
    follows_article = earlier in words.small.articles and earlier not in _PRONOUNS_TOO
    return follows_article and parts[index] not in words.small.finite


def _opens_clause(said: list[str], index: int, after_comma: bool, words: Lexicon) -> bool:
    small, word = words.small, said[index]
    if word in ("der", "som"):  # not "er der" or "kendt som"
        if (
            word == "der"
            and index > 1
            and words.traits(said[index - 1]) & SINGULAR
            and said[index - 2] in small.articles
        ):
            return True
        if index == 0:
            return after_comma and word == "der"
        return index == 1 and (said[0] in _PRONOUNS_TOO or said[0] in small.quantifiers)
    if word in small.subjunctions:
        return True
    classes = (small.conjunctions, small.infinitive_marks, small.clause_openers, small.relatives)
    before_subject = not small.subjects.isdisjoint(said[index + 1 : index + 2])
    return before_subject and any(word in each for each in classes)
