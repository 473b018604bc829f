from typing import Any

from django.conf import settings
from django.contrib.auth import forms
from django.forms import CharField, ChoiceField, Form, RadioSelect, Select, TypedChoiceField
from django.utils.translation import gettext_lazy as _

from . import permissions
from .avatars import animals
from .models import Club, User, time_zones
from .names import LONGEST_NAME, login_for, on_one_line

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
        if self.instance.is_guest:
            self.initial["username"] = self.instance.display_name

    def clean_username(self) -> str:
        """A name with spaces is shown as it was typed, and the login is made from it."""
        name = on_one_line(self.cleaned_data["username"])
        if (login := login_for(name)) != name:
            self.instance.display_name = name
        return login or name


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
    club_name = CharField(
        label=_("Name of your club, class or family"), max_length=40, required=False
    )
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
    )
    guests = ChoiceField(
        label=_("May guests join a table by its link, with no account?"),
        choices=[("off", _("No")), ("on", _("Yes"))],
        required=False,
        help_text=_("You can change all of this later, under Club settings."),
    )


class LoginForm(forms.AuthenticationForm):
    error_messages = {
        **forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Your organiser can reset it."),
    }

    def clean_username(self) -> str:
        return login_for(self.cleaned_data["username"])

    def confirm_login_allowed(self, user: Any) -> None:
        if not permissions.is_enabled(user):
            raise self.get_invalid_login_error()


class PasswordForm(forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = _("New password again")
        self.fields["new_password2"].help_text = ""


class ProfileForm(Form):
    display_name = CharField(
        label=_("The name that others see"), max_length=LONGEST_NAME, required=False
    )
    avatar = ChoiceField(label=_("Your face"), choices=animals, widget=RadioSelect)
    language = ChoiceField(
        label=_("Language"),
        choices=lambda: [("", _("The same as my browser")), *settings.LANGUAGES],
        required=False,
    )
