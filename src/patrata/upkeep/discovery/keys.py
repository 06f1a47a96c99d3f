"""Normal forms of addresses and names, for telling that two are the same."""

import unicodedata
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

import regex

_TRACKING = regex.compile(
    r"utm_.*|_ga|_gl|gclid|gad_source|[gw]braid|dclid|fbclid|msclkid|yclid|igshid|srsltid|mc_[ce]id|_hs.*|ref"
    r"|(?:php|j|asp)sess(?:ion)?id|aspxautodetectcookiesupport"
)
_INDEX = regex.compile(r"/(?:index|default)\.(?:html?|php|aspx?|jsp)$|;jsessionid=.*")
_YEARS = regex.compile(
    r"(?<![\d$₹,]|rs\.? ?)(?:\b(?:fy|ay) ?)?(?:19[5-9]|20[0-4])\d(?: ?[-–/] ?(?:20)?\d\d)?(?!\d)"
)
_WORD = regex.compile(r"[\p{L}\p{M}]+|\d+|\+")
_UNSOUNDED = regex.compile(r"['’]|\p{Cf}|\u093c|(?<=\b\p{L})\.(?=\p{L}\b)")


def url_key(url: str) -> str:
    """Without the protocol, www, case, tracking parameters, a place on the page or a final slash."""
    url = url.strip()
    try:
        address = urlsplit(url if "//" in url else f"//{url}")
        port = f":{address.port}" if address.port not in (None, 80, 443) else ""
    except ValueError:
        return url.casefold()
    host = (address.hostname or "").removeprefix("www.").rstrip(".")
    path = _INDEX.sub("", regex.sub(r"/+", "/", unquote(address.path).casefold())).rstrip("/")
    pairs = parse_qsl(address.query.casefold(), keep_blank_values=True)
    query = urlencode(sorted(pair for pair in pairs if not _TRACKING.fullmatch(pair[0])))
    # A site drawn by scripts may keep its whole route after the #.
    route = address.fragment.casefold().strip("!/") if address.fragment.startswith(("/", "!")) else ""
    return f"{host}{port}{path}{'?' if query else ''}{query}{'#' if route else ''}{route}"


def name_key(name: str) -> str:
    """Its words, without case, punctuation, years or a leading "the"."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("&", " and ").replace("\u0901", "\u0902")
    text = _UNSOUNDED.sub("", regex.sub(r"\d", lambda digit: str(int(digit[0])), text))
    words = _WORD.findall(_YEARS.sub(" ", text)) or _WORD.findall(text)
    return " ".join(words[1:] if words[:1] == ["the"] else words)
