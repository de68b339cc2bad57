"""What a player sees on a terminal."""

import re
import signal

import pytest

from tests.commands import COPY
from tests.ui.screen import CTRL_C, CTRL_D, CTRL_Z, Screen

GAME = str(COPY / "wordguess")
SIZES = [(80, 24), (40, 20)]
MENU = "Or choose, as in 2, c or 2 c: "
SECRET = "Secret word (not shown): "
TWO_CATEGORIES = "[Animals]\nox\n[Fruit]\nfig\n"
PHRASE = "curiosity killed the cat"


@pytest.fixture
def start(tmp_path):
    """Starts a command in a folder whose words.txt has the given words."""
    screens = []

    def start_command(*command, words=TWO_CATEGORIES, **options):
        (tmp_path / "words.txt").write_text(words, encoding="utf-8")
        screens.append(Screen(command, cwd=tmp_path, **options))
        return screens[-1]

    yield start_command
    for screen in screens:
        screen.close()


@pytest.fixture
def board(start):
    """Starts the game, and waits for its first board."""
    def start_board(*arguments, **options):
        screen = start(GAME, *arguments, **options)
        screen.wait_for_board()
        return screen

    return start_board


def finish(screen, key):
    screen.send(key)
    assert screen.wait_for_exit() == 0
    assert screen.is_restored()


def art(screen):
    return [line[:16] for line in screen.lines[2:10]]


@pytest.mark.parametrize("size", SIZES)
def test_a_round_is_played_to_a_win(board, size):
    screen = board(words="[Fruit]\napple | It keeps the doctor away\n", size=size)
    for part in ("WORD GUESS", "Category: Fruit", "_ _ _ _ _", "Guesses left: 8", "a b c d"):
        assert part in screen.text
    screen.press(*"Pz*")
    for part in ("_ p p _ _", "Wrong: z", "Guesses left: 6", "Hint: It keeps", "x y ·"):
        assert part in screen.text
    assert screen.lines[0].startswith(" WORD GUESS")
    assert screen.before_cursor == " Your guess: "
    screen.press(*"ale")
    assert "You won! The word was apple." in screen.text
    assert screen.before_cursor == " Play again? (y/n): "
    finish(screen, "n")
    assert screen.text.endswith("The word was apple.\nRounds won: 1 of 1. Best streak: 1.")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", ["gallows", "balloons"])
def test_each_miss_changes_the_art_until_the_round_is_lost(board, size, kind):
    screen = board("--art", kind, "--budget", "5", words="ox\n", size=size)
    for miss in "abcde":
        assert "You lost." not in screen.text
        before = art(screen)
        screen.press(miss)
        assert art(screen) != before
    assert "Wrong: a b c d e" in screen.text
    assert "You lost. The word was ox." in screen.text


def test_the_score_counts_rounds_and_a_loss_ends_the_streak(board):
    screen = board("--budget", "1", words="ox\n")
    for keys, score in [("ox", "Won 1  Lost 0  Streak 1"), ("yxo", "Won 2  Lost 0  Streak 2"),
                        ("yz", "Won 2  Lost 1  Streak 0"), ("yox", "Won 3  Lost 1  Streak 1")]:
        screen.press(*keys)
        assert screen.lines[0].endswith(score)


def test_enter_opens_a_line_for_the_whole_word(board):
    screen = board("--budget", "6", words="fig\n")
    screen.press(*"\rfog\r")
    assert "Wrong: fog" in screen.text and "Guesses left: 5" in screen.text
    screen.press(*"\rfix\x7f", "\x1b[D", "g")
    assert screen.before_cursor == " Whole word: fig"
    screen.press("\r")
    assert "You won!" in screen.text


def test_special_keys_and_pasted_text_cost_nothing(board):
    screen = board("--word", "abode", "--budget", "6")
    round_so_far = screen.lines[:14]
    arrows = ["\x1b[A", "\x1b[B", "\x1bOD", "\x1b[1;5C"]
    function_keys = ["\x1bOP", "\x1b[15~", "\x1b[[A", "\x1b[3~"]
    others = ["\x1b", "\x1bb", "\t", "\x7f", "\x13", " ", "7"]
    pastes = ["\x1b[200~b\x1b[201~", "\x1b[200~two\rlines\x1b[201~", "not marked as a paste"]
    for key in arrows + function_keys + others + pastes:
        screen.press(key)
        assert screen.lines[:14] == round_so_far, repr(key)
    screen.press("b")
    assert "_ b _ _ _" in screen.text and "Guesses left: 6" in screen.text


def test_a_resized_board_looks_as_if_it_had_started_at_that_size(board):
    screen = board("--word", PHRASE)
    for size in [(40, 20), (100, 30)]:
        screen.resize(*size)
        assert screen.text == board("--word", PHRASE, size=size).text


def test_a_phrase_and_the_last_line_wrap_between_words(board):
    screen = board("--word", PHRASE, size=(40, 20))
    blanks = re.findall("_(?: _)+", screen.text)
    assert [each.count("_") for each in blanks] == [9, 6, 3, 3]
    finish(screen, CTRL_D)
    assert screen.text.endswith("\nRound stopped. The word was curiosity\nkilled the cat.")


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_redraws(start):
    # Unlike bash, Debian's sh does not repair the terminal's modes after a job that stops.
    screen = start("sh", "-i", PS1="ready> ", GAME=GAME)
    screen.wait_for_prompt("ready> ")
    screen.press('"$GAME" --word apple\r', "p")
    playing = screen.text
    for _ in range(2):
        screen.send(CTRL_Z)
        screen.wait_for_prompt("ready> ")
        assert screen.is_restored()
        assert "--word apple" in screen.text and "WORD GUESS" not in screen.text
        screen.press("fg\r")
        assert screen.text == playing
    screen.press("a")
    assert "a p p _ _" in screen.text


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_what_was_on_it(start, ending):
    screen = start("sh", "-c", 'echo earlier work; exec "$0" --word apple', GAME)
    screen.wait_for_board()
    assert not screen.is_restored() and "earlier work" not in screen.text
    if ending == signal.SIGINT:
        screen.send(CTRL_C)
    else:
        screen.child.kill(ending)
    assert screen.wait_for_exit() == -ending
    assert screen.is_restored()
    assert screen.text == "earlier work"


def test_a_normal_end_leaves_the_last_board_below_what_was_there(start):
    screen = start("sh", "-c", 'echo earlier work; exec "$0" --word ox', GAME)
    screen.wait_for_board()
    screen.press("o")
    finish(screen, "x")
    assert screen.text.startswith("earlier work\n WORD GUESS")
    assert screen.text.endswith("You won! The word was ox.")


@pytest.mark.parametrize("keys, prompt", [("", "Your guess: "), ("\ro", "Whole word: o"),
                                          ("ox", "Play again? (y/n): ")])
def test_ctrl_d_quits_at_each_prompt_of_the_board(board, keys, prompt):
    screen = board(words="ox\n")
    screen.press(*keys)
    assert screen.before_cursor.endswith(prompt)
    finish(screen, CTRL_D)
    score = "\nRounds won: 1 of 1. Best streak: 1." if keys == "ox" else ""
    assert screen.text.endswith("The word was ox." + score)


@pytest.mark.parametrize("arguments, prompt", [
    ([], MENU), (["--word", "-"], SECRET), (["--word", "ox", "--view", "plain"], "hint): ")])
def test_ctrl_d_quits_at_each_prompt_for_a_line(start, arguments, prompt):
    screen = start(GAME, *arguments)
    screen.wait_for_prompt(prompt)
    finish(screen, CTRL_D)
    assert screen.before_cursor == ""


def test_no_color_takes_away_the_colours_and_nothing_else(board):
    coloured, plain = board("--word", "ox"), board("--word", "ox", NO_COLOR="1")
    for screen in (coloured, plain):
        screen.press(*"oz")
    assert {"red", "green"} <= coloured.colours()
    assert plain.colours() == {"default"}
    assert plain.text == coloured.text


def test_a_dumb_terminal_gets_the_plain_view(start):
    screen = start(GAME, "--word", "ox", TERM="dumb")
    screen.wait_for_prompt("hint): ")
    finish(screen, "ox\r")
    assert "Word: _ _" in screen.text and "You won!" in screen.text
    assert b"\x1b" not in screen.output


def test_the_c_locale_draws_in_ascii_and_still_plays_accents(board):
    screen = board("--word", "péché", LC_ALL="C")
    assert screen.text.isascii()
    screen.press("é")
    assert "_ é _ _ é" in screen.text
    screen.press(*"pc")
    finish(screen, "h")
    assert screen.text.endswith("You won! The word was péché.")


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
@pytest.mark.parametrize("word, encoding, keys", [
    ("cœur brûlé", "cp1252", "courble"), ("Ёлочка", "utf-16", "елочка"),
    ("Οδυσσέας", "utf-16-be", "οδυσεα"), ("İğneışık", "utf-8-sig", "ignesk")])
def test_french_russian_greek_and_turkish_files_can_be_won(board, tmp_path, word, encoding, keys,
                                                           locale):
    words = tmp_path / "words.csv"
    words.write_bytes(f"Word;Hint\r\n{word};a hint\r\n".encode(encoding))
    named = {"cp1252": ["--encoding", "windows-1252"], "utf-16-be": ["--encoding", "utf-16be"]}
    screen = board(str(words), *named.get(encoding, []), LC_ALL=locale)
    screen.press(*keys)
    assert f"You won! The word was {word}." in screen.text


def test_xray_marks_the_nodes_that_the_last_guess_changed(board):
    screen = board("--word", "apple", "--xray", size=(80, 30))
    assert re.search(r"head +tail", screen.text) and "->null" in screen.text
    for key, changed, shown in [("p", "pp", 2), ("e", "e", 3), ("z", "", 3)]:
        screen.press(key)
        letters = next(line for line in screen.lines if "->null" in line)
        marks = [mark for line in screen.lines for mark in re.finditer("changed", line)]
        assert "".join(letters[mark.start() + 3] for mark in marks) == changed
        assert screen.text.count("|shown") == shown


@pytest.mark.parametrize("wrong", ["plants", "2 d", "3", "-1", "1.5", "9" * 30, str(2**64 + 1)])
def test_the_menu_explains_a_wrong_answer_and_asks_again(start, wrong):
    screen = start(GAME)
    screen.wait_for_prompt(MENU)
    assert "1. Animals" in screen.text and "2. Fruit" in screen.text
    screen.answer(wrong, MENU)
    assert "is not on the menu" in screen.text
    screen.press("2\r")
    assert "Category: Fruit" in screen.text


@pytest.mark.parametrize("answer, categories", [("aNIMALS", {"Animals"}),
                                                ("", {"Animals", "Fruit"})])
def test_the_menu_takes_a_name_or_enter_for_any(start, answer, categories):
    screen = start(GAME, "--budget", "1")
    screen.wait_for_prompt(MENU)
    screen.press(answer + "\r")
    first_round = screen.text
    screen.press(*"zy")
    assert set(re.findall(r"Category: (\w+)", first_round + "\n" + screen.text)) == categories


def test_the_opening_screen_and_the_question_fit_a_small_window(start):
    screen = start(GAME, str(COPY / "words.txt"), size=(40, 12))
    screen.wait_for_prompt(MENU)
    assert screen.lines[0] == "Category, or 0 for any:" and "c. classic" in screen.text
    screen = start(GAME, words="Verb;Past;Done;Sens\nswim;swam;swum;nager\nfly;flew;flown;voler\n",
                   size=(40, 12))
    screen.wait_for_prompt("to guess? ")
    assert screen.lines[0].startswith('"words.txt" can') and "swim (nager)" in screen.text


def test_the_secret_word_is_not_echoed(start):
    screen = start(GAME, "--word", "-")
    screen.wait_for_prompt(SECRET)
    screen.press("walrus\r")
    assert "_ _ _ _ _ _" in screen.text
    assert b"walrus" not in screen.output
    finish(screen, CTRL_D)
    assert screen.text.endswith("The word was walrus.")


def test_ctrl_c_at_the_secret_word_brings_the_echo_back(start):
    screen = start(GAME, "--word", "-")
    screen.wait_for_prompt(SECRET)
    assert not screen.is_restored()
    screen.send(CTRL_C)
    assert screen.wait_for_exit() == -signal.SIGINT
    assert screen.is_restored()
