from club.accounts.models import Club


def heard(person, game, **query):
    return [line["text"] for line in person.get(f"games/{game['id']}/chat", **query)["results"]]


def test_players_and_spectators_chat_apart(ana, ben, cai, chess):
    first = ana.do(chess, "chat", 201, text="good\nluck")
    cai.do(chess, "chat", 201, text="play e4!")
    ben.do(chess, "chat", 201, text="<b>you too</b>")
    assert heard(ben, chess) == ["good luck", "<b>you too</b>"]
    assert heard(ana, chess, after=first["id"]) == ["<b>you too</b>"]
    assert heard(cai, chess) == ["play e4!"]


def test_the_organiser_can_switch_chat_off(ana, chess):
    ana.do(chess, "chat", 201, text="hello")
    Club.objects.create(pk=1, chat_enabled=False)
    assert ana.do(chess, "chat", 403, text="hello?")["code"] == "forbidden"
    assert heard(ana, chess) == []
    assert b'id="chat"' not in ana.browser.get(f"/games/{chess['id']}").content


def test_a_flood_is_throttled_but_moves_are_not(ana, chess):
    for _ in range(15):
        ana.do(chess, "chat", 201, text="spam")
    assert ana.do(chess, "chat", 429, text="spam")["code"] == "throttled"
    assert ana.act(chess, "e4")["move_count"] == 1
