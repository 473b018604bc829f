from typing import Any

from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils import translation
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from club.api.error_pages import refuse
from club.base.refusals import NotFound, Refusal
from club.server.language import language_of

from . import services, slip_codes
from .authentication import caller, log_in
from .forms import InvitedForm, LoginForm, OrganiserForm, PasswordForm, ProfileForm, SignUpForm
from .models import Club, User


class Login(auth_views.LoginView):
    template_name = "accounts/login.html"
    form_class = LoginForm


@login_not_required
@never_cache
@sensitive_post_parameters()
def slip_login(request: HttpRequest) -> HttpResponse:
    """The code is in the address's fragment, which reaches no log. The page posts it."""
    if request.method != "POST":
        return render(request, "accounts/slip.html")
    if user := slip_codes.holder_of(request.POST.get("code", "")):
        log_in(request, user)
        return redirect("home")
    return render(request, "accounts/slip.html", {"is_refused": True})


class Settings(FormView[ProfileForm]):
    template_name = "accounts/settings.html"
    form_class = ProfileForm

    def get_initial(self) -> dict[str, Any]:
        user = caller(self.request)
        return {"display_name": user.display_name, "avatar": user.face, "language": user.language}

    def form_valid(self, form: ProfileForm) -> HttpResponse:
        try:
            services.change_profile(caller(self.request), **form.cleaned_data)
        except Refusal as refusal:
            form.add_error("display_name", refusal.detail)
            return self.form_invalid(form)
        with translation.override(language_of(self.request)):
            messages.success(self.request, _("Your settings are saved."))
        return redirect("settings")


class ChangePassword(auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = PasswordForm
    success_url = reverse_lazy("home")

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        messages.success(self.request, _("Your password is changed."))
        return super().form_valid(form)


@method_decorator([login_not_required, sensitive_post_parameters()], name="dispatch")
class SignUp(auth_views.RedirectURLMixin, FormView[SignUpForm]):
    template_name = "accounts/signup.html"
    next_page = "home"

    def get_form_class(self) -> type[SignUpForm]:
        return InvitedForm if Club.get().sign_up == Club.SignUp.CODE else SignUpForm

    def get_form_kwargs(self) -> dict[str, Any]:
        """A guest's own row becomes the account. A copy, as a refused form leaves its marks."""
        guest = User.objects.filter(pk=self.request.user.pk or 0, is_guest=True).first()
        return {**super().get_form_kwargs(), "instance": guest}

    def get_initial(self) -> dict[str, Any]:
        return {"code": self.request.GET.get("code")}

    def register(self, user: User, answers: dict[str, Any]) -> User:
        return services.sign_up(user, answers.get("code", ""))

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            user = self.register(form.save(commit=False), form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            return self.form_invalid(form)
        log_in(self.request, user)
        return redirect(self.get_success_url())


@method_decorator(login_not_required, name="dispatch")
class FirstOrganiser(SignUp):
    template_name = "accounts/first_organiser.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not services.is_organiser_code(kwargs["code"]):
            detail = _("It has been used, or the server has printed a newer one since.")
            return refuse(request, NotFound(detail), _("This link no longer works"))
        return super().dispatch(request, *args, **kwargs)

    def get_form_class(self) -> type[SignUpForm]:
        return OrganiserForm

    def register(self, user: User, answers: dict[str, Any]) -> User:
        code, chat = self.kwargs["code"], answers["chat"] != "off"
        sign_up, zone = answers["sign_up"], answers["time_zone"]
        name, guests = answers["club_name"], answers["guests"] == "on"
        user = services.register_first_organiser(user, code, sign_up, chat, zone, name, guests)
        if (club := Club.get()).sign_up == Club.SignUp.CODE:
            detail = _("People sign up with the invitation code %(code)s. The desk shows it too.")
            messages.info(self.request, detail % {"code": club.invitation_code})
        return user
