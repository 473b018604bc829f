from django.test import Client

from tests.support.callers import PASSWORD


def test_a_lock_out_says_when_to_try_again(ana):
    for password in ["wrong"] * 5 + [PASSWORD]:
        answer = Client().post("/login", {"username": "ana", "password": password})
    assert answer.status_code == 429
    assert 0 < int(answer["Retry-After"]) <= 300
