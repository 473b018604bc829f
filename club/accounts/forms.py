from typing import Any

from django.contrib.auth import forms
from django.forms import CharField, ChoiceField, Select, TypedChoiceField
from django.utils.translation import gettext_lazy as _

from . import permissions
from .models import Club, User, time_zones

PASSWORD_HELP = _("At least 8 characters, and not a very common one.")


class SignUpForm(forms.BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": forms.UsernameField}
        help_texts = {"username": _("What the other players will see. No e-mail is needed.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""


class InvitedForm(SignUpForm):
    code = CharField(
        label=_("Invitation code"), max_length=100, help_text=_("The organiser has it.")
    )

    field_order = ["code"]


def time_zone_field(**options: Any) -> TypedChoiceField:
    return TypedChoiceField(
        label=_("Time zone"),
        choices=time_zones,
        required=False,
        empty_value="UTC",
        widget=Select({"translate": "no"}),
        **options,
    )


class OrganiserForm(SignUpForm):
    sign_up = TypedChoiceField(
        label=_("Who may sign up?"),
        choices=Club.SignUp,
        required=False,
        empty_value=Club.SignUp.OPEN,
    )
    time_zone = time_zone_field()
    chat = ChoiceField(
        label=_("May players chat at their tables?"),
        choices=[("on", _("Yes")), ("off", _("No"))],
        required=False,
        help_text=_("You can change all three later, under Club settings."),
    )


class LoginForm(forms.AuthenticationForm):
    error_messages = {
        **forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Your organiser can reset it."),
    }

    def confirm_login_allowed(self, user: Any) -> None:
        if not permissions.is_enabled(user):
            raise self.get_invalid_login_error()


class PasswordForm(forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = _("New password again")
        self.fields["new_password2"].help_text = ""
