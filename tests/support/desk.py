"""What an organiser does in the admin."""

GAMES, USERS = "/admin/games/game/", "/admin/accounts/user/"


def game_page(organiser, game):
    return organiser.browser.get(f"{GAMES}{game['id']}/change/")


def act(organiser, game, **form):
    return organiser.browser.post(f"{GAMES}{game['id']}/change/act", form, follow=True)


def for_selected(organiser, path, action, *keys):
    form = {"action": action, "_selected_action": keys}
    return organiser.browser.post(path, form, follow=True)


def disable(organiser, person):
    for_selected(organiser, USERS, "disable", person.user.pk)
