from django.template import Library

from club.base.wording import say

register = Library()
register.filter(say)
