"""When plans run, wait and stop."""

import pytest

from tests.bot.plans.support import GUNFIGHT, begin, plan_of, ran
from tests.support.messages import drain
from tests.support.phrases import whose_turn
from tests.support.wording import holds, message, says, wording


def called(said):
    return {span.person for reply in said.outcome.replies for span in reply.spans if span.person}


def test_no_die_is_thrown_until_the_turn_comes(gunfight, dice):
    thrown = dice.throws
    gunfight.do("beto", "/plan attack Bart then defend")
    assert dice.throws == thrown
    reply = gunfight.do("ana", "/next", 3, 2)
    assert (ran(reply), whose_turn(reply)) == (["Beto"], "Bart")
    assert plan_of(gunfight, "Beto") == [["defend"]]


def test_one_left_before_the_fight_runs_as_it_begins(western):
    western.do("ana", "/plan attack Bart colt")
    assert ran(western.do("gm", *GUNFIGHT, 3, 2)) == ["Ana"]


def test_acting_out_of_turn_offers_a_plan(gunfight):
    said = gunfight.send("beto", "/attack Bart")
    assert said.refused
    gunfight.tap("beto", said.choices[0])
    assert plan_of(gunfight, "Beto") == [["attack Bart"]]


@pytest.mark.parametrize(("who", "typed"), [("beto", "/plan cancel"), ("gm", "/end")])
def test_it_can_be_dropped(gunfight, who, typed):
    gunfight.do("beto", "/plan attack Bart always")
    gunfight.do(who, typed)
    assert plan_of(gunfight, "Beto") is None


@pytest.mark.parametrize("typed", ["/plan cancel Beto", "/plan Beto defend", "/as Beto plan run"])
def test_another_player_cannot_change_it(gunfight, typed):
    gunfight.do("beto", "/plan attack Bart")
    gunfight.refuse("ana", typed)


@pytest.mark.parametrize(
    "mishap",
    ["/damage Bandit 1 20", "/set Beto shaken", "/set Beto wounds 4", "/sheet remove Bandit 1"],
)
def test_one_that_cannot_be_done_is_dropped_and_its_player_called(gunfight, mishap):
    gunfight.do("beto", "/plan attack Bandit 1 henry then defend")
    told = [gunfight.send("gm", mishap), gunfight.send("ana", "/next")]
    told.append(gunfight.send("gm", "/accept"))
    (stopped,) = (each for each in told if says(each.text, "plan-stops", name="Beto"))
    assert "beto" in called(stopped)
    assert not any(ran(each.text) for each in told)
    assert plan_of(gunfight, "Beto") is None


def test_a_fallen_wild_card_is_passed_over_for_the_second_choice(gunfight):
    gunfight.do("beto", "/plan attack Bart or Bandit 2")
    gunfight.do("gm", "/set Bart wounds 4")
    assert "Bandit 2" in gunfight.do("ana", "/next")


def test_being_disarmed_stops_a_planned_attack(swordplay):
    swordplay.do("beto", "/plan attack Wilson")
    swordplay.do("gm", "/set Beto disarmed")
    assert says(swordplay.do("ana", "/next"), "plan-stops", why=message("plan-disarmed"))


def test_a_standing_plan_only_misses_a_turn_spent_shaken(gunfight):
    gunfight.do("gm", "/as Bart plan attack Ana always")
    gunfight.set_up([("gm", "/set Bart shaken"), ("ana", "/next")])
    assert not ran(gunfight.do("beto", "/next"))
    assert plan_of(gunfight, "Bart") == [["attack Ana"]]


def test_a_soak_pauses_them_and_acting_by_hand_uses_up_the_step(gunfight):
    gunfight.do("beto", "/plan attack Bart then defend")
    gunfight.do("gm", "/damage Ana 9")
    assert says(gunfight.do("gm", "/next"), "plan-paused", name="Beto", other="Ana")
    gunfight.do("beto", "/attack Bandit 1", 3, 2)
    assert plan_of(gunfight, "Beto") == [["defend"]]


@pytest.mark.parametrize(("faces", "spent"), [((3, 2, 3, 2), 1), ((4, 2, 1, 1), 0)])
def test_a_planned_benny_is_spent_only_on_a_failure(gunfight, faces, spent):
    def bennies():
        return sum(p["amount"] for p in gunfight.archive()["pools"] if p["name"] != "money")

    before = bennies()
    gunfight.do("beto", "/plan attack Bart, benny if it fails")
    gunfight.do("ana", "/next", *faces)
    assert before - bennies() == spent


def test_a_player_who_ends_their_own_turns_sees_their_roll_first(gunfight):
    gunfight.do("ana", "/auto turn ask")
    gunfight.do("beto", "/plan attack Bart")
    assert ran(gunfight.do("ana", "/attack Bart colt", 3, 2)) == []
    gunfight.do("ana", "/benny", 3, 2)
    assert ran(gunfight.do("ana", "/next")) == ["Beto"]


def test_so_does_one_whose_roll_was_planned(gunfight):
    gunfight.do("beto", "/auto turn ask")
    gunfight.do("beto", "/plan attack Bart")
    gunfight.do("gm", "/as Bart plan attack Beto")
    assert ran(gunfight.do("ana", "/next", 3, 2)) == ["Beto"]
    gunfight.do("beto", "/benny", 3, 2)
    assert ran(gunfight.do("beto", "/next")) == ["Bart"]


def test_undo_puts_it_back_and_it_waits_to_be_set_going(gunfight, dice):
    gunfight.do("beto", "/plan attack Bart then defend")
    gunfight.do("ana", "/next")
    thrown = dice.throws
    undone = gunfight.send("gm", "/undo")
    assert says(undone.text, "plan-waits", name="Beto")
    gunfight.set_up([("ana", "/status"), ("gm", "/give Ana benny"), ("beto", "/plan")])
    assert dice.throws == thrown
    assert plan_of(gunfight, "Beto") == [["attack Bart"], ["defend"]]
    assert ran(gunfight.tap("beto", undone.choices[-1]).text) == ["Beto"]


def leave_standing_plans(table):
    table.do("beto", "/plan attack Wilson always")
    table.do("gm", "/as Wilson plan attack Morris always\n/as Soldiers plan attack Morris always")
    return table.send("ana", "/plan attack Wilson sword always")


def test_standing_plans_on_both_sides_stop_after_a_round(swordplay):
    round_of_them = ["Morris", "Beto", "Wilson", "Soldiers", "Morris", "Wilson", "Soldiers"]
    said = leave_standing_plans(swordplay)
    assert ran(said.text) == round_of_them
    assert ran(swordplay.tap("ana", said.choices[-1]).text) == round_of_them
    assert swordplay.record("sea.order")["round"] == 3


def test_a_post_of_many_commands_sets_off_one_round(swordplay):
    leave_standing_plans(swordplay)
    swordplay.send("ana", "/plan go\n/plan go\n/plan go")
    assert swordplay.record("sea.order")["round"] == 3


def test_reminders_do_not_keep_standing_plans_going_for_ever(swordplay, clock):
    swordplay.do("gm", "/options reminders 1h")
    leave_standing_plans(swordplay)
    told = []
    for _ in range(30):
        drain(swordplay.engine)
        clock.wait(hours=1)
        swordplay.engine.tick()
        told.append(ran("\n".join(each.reply.text for each in drain(swordplay.engine))))
    assert max(map(len, told)) <= 7
    assert not any(told[15:])


@pytest.mark.parametrize("typed", ["/plan ask", "/ask plans", "/pedir planes", "/ask all plans"])
def test_those_who_owe_one_are_called_at_once(gunfight, typed):
    gunfight.do("beto", "/plan attack Bart")
    said = gunfight.send("gm", typed)
    assert says(said.text, "plan-called-for")
    assert called(said) - {"gm"} == {"ana"}


def test_both_statuses_say_who_has_one(western):
    begin(western, GUNFIGHT).do("beto", "/plan attack Bart")
    live = [each.reply.text for each in drain(western.engine, live=True)][-1]
    status = western.do("ana", "/status")
    for shown in (live, status):
        assert holds(shown, wording("plan-ready", names="Beto"), " · ", message("plan-awaited"))
    (block,) = (each for each in status.split("\n\n") if says(each, "plan-ready"))
    assert says(block, "fight-round")


def test_the_recap_sets_apart_what_ones_own_plan_did(gunfight):
    gunfight.do("beto", "/plan attack Bandit 3")
    gunfight.do("ana", "/attack Bart colt")
    others, own = gunfight.do("beto", "/recap").split(wording("plan-recap"))
    assert "Bandit 3" in own
    assert "Bandit 3" not in others
    assert not says(gunfight.do("gm", "/recap"), "plan-recap")
