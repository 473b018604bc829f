import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from club.accounts.models import Club


@pytest.mark.parametrize("crest", Club.Crest.values)
def test_a_phone_gets_the_clubs_name_and_icons_of_the_sizes_that_it_is_told(db, crest):
    Club.objects.create(pk=1, name="Rooks & <Eights>", crest=crest)
    app = Client().get("/manifest.webmanifest").json()
    assert app["name"] == "Rooks & <Eights>"
    for icon in app["icons"]:
        picture = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert crest in icon["src"]
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
    page = Client().get("/login").text
    assert "Welcome to Rooks &amp; &lt;Eights&gt;" in page
    assert f"{crest}-192.png" in page
