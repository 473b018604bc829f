from django.template import Library
from django.utils.safestring import SafeString

register = Library()


@register.filter
def qr_code(link: str) -> SafeString:
    """An SVG element, black on white whatever the page's colours, and as large as its place."""
    import segno

    return SafeString(segno.make_qr(link).svg_inline(light="white", omitsize=True))
