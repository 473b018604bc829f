"""Each action on selected rows says what it did and what it left out, and logs only the first."""

import json
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from club.accounts import audit
from club.accounts.models import Token, User
from club.bots.services import create_bot
from club.games.models import Game
from tests.support.callers import PASSWORD
from tests.support.desk import GAMES, USERS

TOKENS = "/admin/accounts/token/"


def go(organiser, path, action, *keys, **more):
    """Press Go above a list."""
    return confirm(organiser, path, action, *keys, index="0", **more)


def confirm(organiser, path, action, *keys, **more):
    form = {"action": action, "_selected_action": keys, **more}
    return organiser.browser.post(path, form, follow=True)


def said(page):
    return [str(message) for message in page.context["messages"]]


def logged():
    return [(entry.object_repr, audit.tell(entry)) for entry in LogEntry.objects.order_by("pk")]


class TestDeleting:
    def test_the_question_lists_those_who_will_go(self, organiser, ana):
        create_bot(ana.user, "robo")
        page = go(organiser, USERS, "delete_selected", organiser.user.pk, ana.user.pk)
        (listed,) = page.context["deletable_objects"]
        assert [line.partition(":")[0] for line in listed] == ["ana", "robo"]
        assert said(page) == ["Left out your own account: you cannot delete it."]
        assert logged() == []

    def test_a_selection_with_yourself_deletes_and_logs_the_others(self, organiser, ana):
        bot, _ = create_bot(ana.user, "robo")
        keys = organiser.user.pk, ana.user.pk, bot.pk
        page = confirm(organiser, USERS, "delete_selected", *keys, post="yes")
        assert said(page) == [
            "Left out your own account: you cannot delete it.",
            "Deleted 2 accounts: ana and robo.",
        ]
        assert logged() == [
            (f"removed-{ana.user.pk}", "Deleted the account."),
            (f"removed-{bot.pk}", "Deleted the account."),
        ]
        assert User.objects.named("teacher").is_active

    def test_yourself_alone_is_not_even_asked_about(self, organiser):
        page = go(organiser, USERS, "delete_selected", organiser.user.pk)
        assert said(page)[-1] == "No account was deleted."
        assert logged() == []

    def test_someone_who_has_gone_already_is_left_out(self, organiser, ana):
        organiser.browser.post(f"{USERS}{ana.user.pk}/delete/", {"post": "yes"})
        page = confirm(organiser, USERS, "delete_selected", ana.user.pk, post="yes")
        assert said(page) == ["Left out 1 selected row that is no longer in this list."]
        assert logged() == [(f"removed-{ana.user.pk}", "Deleted the account.")]

    def test_a_token_is_logged_under_its_account(self, organiser, ana):
        token = Token.objects.get(user=ana.user)
        page = confirm(organiser, TOKENS, "delete_selected", token.pk, post="yes")
        assert said(page) == ["Successfully deleted 1 token."]
        assert logged() == [("ana", f"Revoked the token {ana.token[:6]}…")]
        ana.get("me", 401)


class TestDisabling:
    def test_only_those_who_were_enabled_are_counted_and_logged(self, organiser, ana, ben):
        User.objects.filter(username="ben").update(is_active=False)
        page = go(organiser, USERS, "disable", organiser.user.pk, ana.user.pk, ben.user.pk)
        assert said(page) == [
            "Left out your own account: you cannot disable it.",
            "Left out ben: already disabled.",
            "Disabled 1 account: ana.",
        ]
        assert logged() == [("ana", "Disabled.")]

    def test_a_whole_class_is_counted_and_the_first_are_named(self, organiser):
        pupils = [User.objects.create(username=f"pupil{number:02}") for number in range(13)]
        page = go(organiser, USERS, "disable", pupils[0].pk, select_across="1")
        assert said(page)[-1].startswith("Disabled 13 accounts: pupil00, pupil01,")
        assert said(page)[-1].endswith("pupil09 and 3 others.")


class TestNewPasswords:
    def test_for_yourself_alone_there_are_no_slips(self, organiser):
        page = go(organiser, USERS, "give_new_passwords", organiser.user.pk)
        assert said(page) == [
            "Left out your own account: use Change password for that.",
            "No password was changed.",
        ]
        assert "Sign-in slips" not in page.text
        assert User.objects.named("teacher").check_password(PASSWORD)

    def test_the_slips_say_who_has_none(self, organiser, ana):
        bot, _ = create_bot(ana.user, "robo")
        page = go(organiser, USERS, "give_new_passwords", organiser.user.pk, ana.user.pk, bot.pk)
        assert "Sign-in slips" in page.text
        assert "Left out your own account" in page.text
        assert "Left out robo: bots have tokens, not passwords." in page.text
        assert logged() == [("ana", "Gave a new password.")]

    def test_a_fresh_slip_is_spoilt_only_on_purpose(self, organiser, ana, ben):
        (slip,) = go(organiser, USERS, "give_new_passwords", ana.user.pk).context["slips"]
        both = "give_new_passwords", ana.user.pk, ben.user.pk
        question = go(organiser, USERS, *both)
        assert "ana was given a new password within the last hour" in question.text
        assert question.text.count('name="_selected_action"') == 2
        assert User.objects.named("ana").check_password(slip.password)
        assert len(confirm(organiser, USERS, *both, again="").context["slips"]) == 2

    def test_an_old_slip_is_replaced_without_a_question(self, organiser, ana):
        go(organiser, USERS, "give_new_passwords", ana.user.pk)
        LogEntry.objects.update(action_time=timezone.now() - timedelta(minutes=61))
        assert "Sign-in slips" in go(organiser, USERS, "give_new_passwords", ana.user.pk).text


class TestExporting:
    def test_card_games_alone_give_no_pgn_file(self, organiser, cards):
        page = go(organiser, GAMES, "export_pgn", cards["id"])
        assert said(page) == [
            "Left out 1 game: this format is only for Chess.",
            "No game is left to export.",
        ]

    def test_a_selection_that_is_all_exported_comes_at_once(self, organiser, chess):
        assert b'[White "ana"]' in go(organiser, GAMES, "export_pgn", chess["id"]).getvalue()

    @pytest.mark.parametrize("whole_list", ["0", "1"])
    def test_what_is_left_out_is_said_before_the_download(
        self, organiser, chess, cards, whole_list
    ):
        Game.objects.filter(pk=cards["id"]).update(damaged=True)
        keys = chess["id"], cards["id"]
        page = go(organiser, GAMES, "export_json", *keys, select_across=whole_list)
        assert said(page) == ["Left out 1 damaged game."]
        assert "Download 1 game" in page.text
        keys = page.context["keys"]
        file = confirm(organiser, GAMES, "export_json", *keys, select_across=whole_list)
        assert [record["id"] for record in json.loads(file.getvalue())] == [chess["id"]]

    def test_a_game_that_has_left_the_filter_is_mentioned(self, organiser, ana, chess, cards):
        ana.do(cards, "resign")
        playing = f"{GAMES}?status__exact=playing"
        page = go(organiser, playing, "export_csv", chess["id"], cards["id"])
        assert said(page) == ["Left out 1 selected row that is no longer in this list."]
        assert "Download 1 game" in page.text

    def test_a_spreadsheet_lists_a_damaged_game_too(self, organiser, chess):
        Game.objects.update(damaged=True)
        assert chess["id"].encode() in go(organiser, GAMES, "export_csv", chess["id"]).getvalue()


def test_a_form_saved_as_it_was_is_not_logged(organiser, ana):
    form = {"username": "ana", "kind": "human", "is_active": "on", "challengers": "anyone"}
    assert organiser.browser.post(f"{USERS}{ana.user.pk}/change/", form).status_code == 302
    assert logged() == []
