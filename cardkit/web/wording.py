"""What the page says where a message names a command, a flag or a key of deck.toml.

The import's messages are reworded in static/views/intake/choices.js, beside its controls.
"""

from cardkit.i18n import N_

_CARD_DIFFERS = (
    "{card} is in the deck already, and does not get these cells: {cells}. To change it, "
    "use “cardkit edit” or “cardkit import --update”."
)
PAGE_WORDING = {
    (
        "{people} players need {needed} answer cards to deal and play one round, and there are "
        "{count}. Add at least {more}, or lower hand_total."
    ): N_(
        "{people} players need {needed} answer cards to deal and play one round, and there are "
        "{count}. Add at least {more}, or lower “Cards in hand at the start” under “Title and "
        "rules”."
    ),
    (
        "{people} players and the Secret Guest need {needed} answer cards to deal and play one "
        "round, and there are {count}. Add at least {more}, or lower hand_total."
    ): N_(
        "{people} players and the Secret Guest need {needed} answer cards to deal and play one "
        "round, and there are {count}. Add at least {more}, or lower “Cards in hand at the "
        "start” under “Title and rules”."
    ),
    (
        "The card asks for {pick} answer cards, but a player one point from winning holds only "
        "{hand}. Use fewer blanks, or raise hand_total or lower point_limit by {by}."
    ): N_(
        "The card asks for {pick} answer cards, but a player one point from winning holds only "
        "{hand}. Use fewer blanks, or raise “Cards in hand at the start” or lower “Points to "
        "win” by {by}."
    ),
    (
        "With point_limit {limit} and hand_total {total}, the leader has no cards left before "
        "winning. Lower point_limit to {most} or less, or raise hand_total."
    ): N_(
        "With “Points to win” at {limit} and “Cards in hand at the start” at {total}, the "
        "leader has no cards left before winning. Lower “Points to win” to {most} or less, or "
        "raise “Cards in hand at the start”."
    ),
    ("Add cards. “cardkit playtest” says how many, and tries other cures."): N_(
        "Add cards. “Playtest” says how many, and tries other cures."
    ),
    ("Let friends vote on their phones with “cardkit play FOLDER --poll”."): N_(
        "Let friends vote under “Phones”."
    ),
    ("“cardkit rank” lists them all."): N_("They are all under “Votes”."),
    ("These games are too few to say how long a game takes. Play more with --games."): N_(
        "These games are too few to say how long a game takes. Choose more games, and playtest "
        "again."
    ),
    ("These games do not settle whether the seat matters. More --games may."): N_(
        "These games do not settle whether the seat matters. Choose more games, and playtest again."
    ),
    (
        "{stalled} of {games} games had not ended after {moves} moves, {bots}. To see one, give "
        "“cardkit replay” the same options and --players {players} --game {game}."
    ): N_("{stalled} of {games} games had not ended after {moves} moves, {bots}."),
    (
        "Each row changes one setting, as --rule does. The good memory is one sensible bot "
        "among forgetful ones, taking each seat in turn. A dash means that the deck cannot be "
        "played that way, or that the games were too few."
    ): N_(
        "Each row changes one setting. The good memory is one sensible bot among forgetful "
        "ones, taking each seat in turn. A dash means that the deck cannot be played that way, "
        "or that the games were too few."
    ),
    (
        "The bot sensible remembers every ask and answer, and forgetful only the last {count}. "
        "Neither bluffs. Children remember less than sensible does, so try --bots forgetful for "
        "the length of their games."
    ): N_(
        "The bot sensible remembers every ask and answer, and forgetful only the last {count}. "
        "Neither bluffs. Children remember less than sensible does, so their games may differ "
        "in length."
    ),
    (
        "Fill in some traits, such as hair, glasses and hat, to get a playtest: the bots cannot "
        "see photos. The game can be printed as it is, with “cardkit build”."
    ): N_(
        "Fill in some traits, such as hair, glasses and hat, to get a playtest: the bots cannot "
        "see photos. The game can be printed as it is."
    ),
    (
        "These faces have no traits to ask about, so they cannot be played on a screen. Add "
        "columns such as hair, glasses and hat, or print the cards and ask your own questions."
    ): N_(
        "These faces have no traits to ask about, so they cannot be played on a screen. Fill in "
        "some, such as hair, glasses and hat, or print the cards and ask your own questions."
    ),
    ("Change a trait, add a column, or let “cardkit balance” propose changes."): N_(
        "Change a trait or add one, under “Traits”."
    ),
    (
        "One question about {column} gives {name} away, since no other face has the same there. "
        "Give a few more faces the same, or try “cardkit balance”."
    ): N_(
        "One question about {column} gives {name} away, since no other face has the same there. "
        "Give a few more faces the same."
    ),
    (
        "{name} takes {questions} questions to find, where the average is {mean}. Change a "
        "trait or two, or let “cardkit balance” propose changes."
    ): N_(
        "{name} takes {questions} questions to find, where the average is {mean}. Change a "
        "trait or two."
    ),
    (
        "A box for cards of {size} does not fit on the paper of the preset {preset}. Choose a "
        "preset with larger paper, or leave out --box."
    ): N_(
        "A box for cards of {size} does not fit on the paper of the preset {preset}. Choose "
        "larger paper, or leave out the box."
    ),
    ("The deck has no cards to print. Add some, or print blank ones with --blanks."): N_(
        "The deck has no cards to print. Add some, or print blank ones."
    ),
    (
        "This print does not look like the one in the manifest (deck {deck}, preset {preset}), "
        "so many cards count as changed. If you did not expect that, use the same size, style "
        "and --ink-saver as then."
    ): N_(
        "This print does not look like the one in the manifest (deck {deck}, preset {preset}), "
        "so many cards count as changed. If you did not expect that, use the same size, style "
        "and saving of ink as then."
    ),
    (
        "Only one of this print and the one in the manifest has backs, so the new cards can be "
        "told from the old. Use the same --backs as then."
    ): N_(
        "Only one of this print and the one in the manifest has backs, so the new cards can be "
        "told from the old. Use the same choice of sides as then."
    ),
    (
        "Nothing is saved from a starter deck. To learn which cards people like, make your own "
        "copy with “cardkit new {game} FOLDER”."
    ): N_(
        "Nothing is saved from a starter deck. To learn which cards people like, make a deck of "
        "your own."
    ),
    (
        "No card here is in {language}. Add a column {column}, or use a language that the deck "
        "has (--lang, or languages in deck.toml)."
    ): N_(
        "No card here is in {language}. Add a column {column}, or use a language that the deck has."
    ),
    (
        "The table needs a column called {columns}. Write that above the right column, in the "
        "row that names the columns. “cardkit import” can also take the file as it is."
    ): N_(
        "The table needs a column called {columns}. Write that above the right column, in the "
        "row that names the columns."
    ),
    (
        "There is no deck {name}. Give a deck's folder or a starter deck ({starters}), or make "
        "a deck with “cardkit new”."
    ): N_("There is no deck {name}. Its folder may have been moved or renamed."),
    (
        "This is a file, and a deck is a folder with a deck.toml. Name that folder, or make a "
        "deck with “cardkit new” and bring the file in with “cardkit import”."
    ): N_("This is a file, and a deck is a folder with a deck.toml. Name that folder."),
    _CARD_DIFFERS: N_(
        "{card} is in the deck already, and does not get these cells: {cells}. To change it, "
        "open it under “Cards”."
    ),
    ("No card in this deck has the id {id}. “cardkit list” shows the ids."): N_(
        "No card in this deck has the id {id}. It may just have been removed."
    ),
    (
        "A starter deck cannot be edited. Make a copy of your own with “cardkit new {game} "
        "FOLDER”, and edit that."
    ): N_("A starter deck cannot be edited. Make a deck of your own, and edit that."),
    (
        "cardkit has met a fault of its own ({cause}). Please report it, with what the same "
        "command prints when CARDKIT_DEBUG is 1."
    ): N_(
        "The program has met a fault of its own ({cause}). Please report it, with what you did "
        "just before."
    ),
    (
        "To print this column, name it as {name} in a layout: see cardkit layout. It is not "
        "printed now."
    ): N_(
        "To print this column, name it as {name} in a layout, such as one from “Look”. It is "
        "not printed now."
    ),
    (
        "There is no outline {value}. Use a number from 1 to {most}, as “cardkit outlines” "
        'shows them, or a width and a height in mm, as "28x50".'
    ): N_(
        "There is no outline {value}. Use a number from 1 to {most}, or a width and a height in "
        'mm, as "28x50".'
    ),
    ("--blanks takes a number from 0 to {most}."): N_("Choose from 0 to {most} blank cards."),
    (
        'This deck has no rules to play: game = "cards" is for printing. Try it at the table, '
        "after “cardkit print”."
    ): N_("This deck has no rules to play. Print it, and try it at the table."),
}
# Here the flag must stay, since it brings its control forward.
IMPORT_WORDING = {key: said for key, said in PAGE_WORDING.items() if key != _CARD_DIFFERS}
