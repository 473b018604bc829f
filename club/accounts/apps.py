from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "club.accounts"
    verbose_name = _("People")

    def ready(self) -> None:
        from . import access

        # Django's own views and admin end access too, so signals catch every way.
        user_logged_out.connect(access.on_logout)
        post_save.connect(access.on_user_change, sender="accounts.User")
        post_delete.connect(access.on_user_change, sender="accounts.User")
        post_delete.connect(access.on_token_delete, sender="accounts.Token")
