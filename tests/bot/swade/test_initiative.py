"""A card is drawn by its place among those left: coins 1-12, cups, swords, clubs, two jokers."""

import re

import pytest


def pass_the_round(table, turns, *cards):
    for _ in range(turns - 1):
        table.do("gm", "/next")
    return table.do("gm", "/next", *cards)


def test_w6_ace_king_knight_knave_then_down_with_ties_by_suit(table):
    table.language = "es"
    # Drawn from the back, so that no draw moves the next: 37 is the ace of clubs.
    assert table.do("gm", "/ini A B C D E F G", 38, 37, 34, 23, 12, 10, 9).endswith(
        "B: as de bastos\nE: rey de oros\nD: caballo de copas\nF: sota de oros\n"
        "C: sota de espadas\nG: 9 de oros\nA: 2 de bastos\nLe toca a B"
    )


def test_w6_one_card_for_each_wild_card_and_each_group_of_extras(western):
    assert western.do("gm", "/ini", 5, 4, 3, 2).splitlines()[1:] == [
        *("Ana: 5 of coins", "Beto: 4 of coins", "Bart: 3 of coins", "Bandit: 2 of coins"),
        "Over to Ana",
    ]


def test_w7_each_round_is_dealt_from_what_is_left_even_in_the_next_fight(western):
    western.do("gm", "/ini Ana Beto", 1, 1)
    assert "Round 2 · Beto: 4 of coins · Ana: 3 of coins" in pass_the_round(western, 2, 1, 1)
    western.do("gm", "/end")
    assert "Ana: 5 of coins" in western.do("gm", "/ini Ana", 1)


def test_w7_the_deck_is_shuffled_after_a_joker_and_says_why(western):
    western.do("gm", "/ini Ana Beto", 50, 1)
    dealt = pass_the_round(western, 2, 1, 1)
    assert "since a joker came out" in dealt
    assert "Ana: ace of coins" in dealt


def test_w7_the_deck_is_shuffled_when_it_runs_out_but_for_the_cards_in_hand(table):
    table.do(
        "gm",
        "/ini " + " ".join(f"P{chr(97 + n // 26)}{chr(97 + n % 26)}x" for n in range(30)),
        *[1] * 30,
    )
    dealt = pass_the_round(table, 30, *[1] * 30)
    assert "since it ran out" in dealt
    cards = re.findall(r"x: ([^·\n]*[^·\s])", dealt)
    assert (len(cards), len(set(cards))) == (30, 29)  # The two jokers have one name.


def test_w7_the_french_deck_has_54_cards_and_its_own_ties(western):
    western.do("gm", "/options deck french")
    dealt = western.do("gm", "/ini", 54, 51, 25, 12)
    assert (
        "Ana: 🃏 joker (+2)\nBandit: queen of spades\nBart: queen of hearts\nBeto: queen of clubs"
        in dealt
    )


def test_w7_d100_is_halved_rounding_up_and_rolled_again_for_a_card_that_is_out(western):
    western.do("gm", "/options deck d100")
    dealt = western.do("gm", "/ini Ana Beto Bart", 19, 20, 25, 97)
    assert "Bart: 🃏 joker (+2)\nBeto: ace of cups\nAna: knave of coins" in dealt


def test_w8_a_joker_acts_whenever_it_likes_at_plus_two_for_that_round(western):
    western.do("gm", "/ini Ana Beto Bandits", 49, 3, 2)
    western.do("ana", "/hold")
    shot = western.do("ana", "/attack b1 colt", 2, 1, 1, 1)
    assert "+2 joker\n4 against 4: success\nDamage [1, 1] + 1 · +2 joker = 5" in shot
    assert shot.endswith("Over to Beto")
    pass_the_round(western, 2)
    assert "joker" not in western.do("ana", "/r notice")


def test_w8_jokers_wild_gives_the_whole_side_a_benny_each(western):
    western.do("gm", "/options jokers_wild on")
    western.do("gm", "/ini", 50, 4, 3, 2)
    status = western.do("gm", "/status")
    assert (status.count("2 bennies"), status.count("pool has 1 benny")) == (2, 1)


def test_w8_anyone_may_hold_and_interrupt_later_even_in_the_next_round(fight):
    assert fight.do("ana", "/hold").endswith("Over to Beto")
    assert "Only someone who is holding" in fight.refuse("beto", "/act")
    assert "Ana: on hold" in pass_the_round(fight, 3, 3, 2, 2)
    assert fight.do("ana", "/act").endswith("Over to Ana")
    assert fight.do("ana", "/next").endswith("Over to Bandit")


def test_a_round_in_which_everyone_holds_is_dealt_again(western):
    western.do("gm", "/ini Ana Beto", 3, 2)
    western.do("ana", "/hold")
    assert "Round 2" in western.do("beto", "/hold")


def test_a_latecomer_is_dealt_in_and_someone_can_leave(western):
    western.do("gm", "/ini Ana Beto", 5, 2)
    assert "Ana: 5 of coins\nBart: 3 of coins\nBeto" in western.do("gm", "/ini Bart", 2)
    assert "already" in western.refuse("gm", "/ini Bart")
    assert western.do("gm", "/ini remove Ana").endswith("Over to Bart")


def test_bare_names_need_no_game_and_their_namesakes_pass_their_turns(table):
    table.do("beto", "/r d6")
    table.do("gm", "/ini Ana Beto Wolves", 4, 3, 2)
    assert "It is Ana's turn" in table.refuse("beto", "/next")
    table.do("ana", "/next")
    assert table.do("beto", "/next").endswith("Over to Wolves")


@pytest.mark.parametrize("typed", ["/next", "/hold", "/attack b1", "/run", "/r notice act1"])
def test_acting_out_of_turn_says_whose_it_is(fight, typed):
    assert "It is Ana's turn" in fight.refuse("beto", typed)


def test_the_gm_is_only_warned_and_can_change_the_order(fight):
    assert "Out of turn: Bart" in fight.do("gm", "/as Bart attack Ana")
    assert "▶️ Ana" in fight.do("beto", "/ini")
    assert fight.do("gm", "/act Bandits").endswith("Over to Bandit")


def test_an_undo_shows_no_future_card(western):
    western.do("gm", "/ini Ana", 7)
    western.do("gm", "/undo")
    assert "Ana: 9 of coins" in western.do("gm", "/ini Ana", 9)


def test_those_who_are_out_lose_their_turns_and_get_no_card(fight):
    fight.do("gm", "/damage Bandits 20")
    assert "Bandit" not in pass_the_round(fight, 3, 2, 2, 2)


def test_one_of_a_group_leaves_the_others_their_card(fight):
    assert fight.do("gm", "/ini remove b1") == "Bandit 1 leaves the fight."
    assert "Bandit: 2 of coins" in fight.do("gm", "/ini")


def test_the_end_is_offered_once_a_whole_side_is_down(western):
    def offers():
        return [each.label for each in western.send("gm", "/next").choices]

    western.do("gm", "/ini Ana Beto Bandit")
    for number in (1, 2, 3):
        western.do("gm", f"/damage Bandit {number} 20")
    assert offers() == []
    western.do("gm", "/damage Bandit 4 20")
    assert offers() == ["One side is down: end the scene"]
