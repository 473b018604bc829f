"""Putting regions into a page as it is loaded."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from club.accounts.authentication import caller

from . import rooms
from .feed import Feed, Viewer


class Placed(NamedTuple):
    """For a template: `<div {{ region.attributes }}>{{ region.html }}</div>`."""

    attributes: SafeString
    html: SafeString


def live_regions(request: HttpRequest, kind: type[Feed], key: str = "") -> dict[str, Placed]:
    """By their elements' ids."""
    viewer = Viewer(caller(request), request.GET.urlencode())
    marks = 'id="{}" data-live="{}:{}" data-digest="{}"'
    return {
        region.id: Placed(
            format_html(marks, region.id, kind.name, key, region.digest),
            SafeString(region.html_for(viewer.user.pk)),
        )
        for region in rooms.reading(kind, key).regions(viewer)
    }
