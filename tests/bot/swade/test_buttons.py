from tests.bot.swade.support import harm, scores
from tests.support.wording import message, says


def labels(said):
    return [choice.label for choice in said.choices]


def test_a_button_names_the_weapon_and_keeps_the_rest_of_the_attack(western):
    asked = western.send("ana", "/attack b1 -1")
    assert labels(asked) == [message("swade-weapon-colt"), message("swade-weapon-knife")]
    assert scores(western.tap("ana", asked.choices[1]).text) == [(1, 5)]


def test_someone_shaken_twice_is_offered_ending_it(western):
    western.do("gm", "/set Ana shaken")
    said = western.send("gm", "/damage Ana 6")
    offers = [message(f"swade-offer-{each}", name="Ana") for each in ("soak", "unshake", "accept")]
    assert labels(said) == offers
    western.tap("ana", said.choices[1])
    assert harm(western, "Ana") == (0, True)
    assert says(western.do("gm", "/bennies Ana"), "swade-bennies", count=0)


def test_a_hits_buttons_are_for_its_victim_and_for_that_hit_alone(fight):
    fight.do("gm", "/give Beto benny")
    first = fight.send("gm", "/damage Beto 10").choices
    fight.do("gm", "/damage Beto 14")
    assert fight.tap("ana", first[0]).refused
    assert says(fight.tap("beto", first[0], 4, 1).text, "swade-may-soak", name="Beto", count=2)
    assert says(fight.refuse("beto", first[-1].command), "lapsed-newer")


def test_the_end_is_offered_once_a_whole_side_is_down(western):
    western.do("gm", "/ini Ana Beto Bandit")
    for number in (1, 2, 3):
        western.do("gm", f"/damage Bandit {number} 20")
    assert labels(western.send("gm", "/next")) == []
    western.do("gm", "/damage Bandit 4 20")
    assert labels(western.send("gm", "/next")) == [message("fight-offer-end")]


def test_only_the_gm_says_whom_the_dynamite_catches(broke):
    blast = broke.send("ana", "/dynamite", 1, 1).choices[0]
    assert broke.tap("ana", blast).refused
    assert says(broke.tap("gm", blast).text, "swade-blast")


def test_a_player_opens_a_game_that_others_join_and_only_she_deals(western):
    opened = western.send("ana", "/gamble 5 Ana Beto")
    assert says(opened.text, "swade-game-open", names="Ana")
    deal = western.tap("beto", opened.choices[0]).choices[1]
    assert western.tap("beto", deal).refused
    game = western.tap("ana", deal, 5, 1, 2, 1).text
    amount = message("pool-money", round=True, whole=15)
    assert says(game, "swade-pays", loser="Beto", winner="Ana", amount=amount)
    assert western.tap("beto", opened.choices[0]).refused
