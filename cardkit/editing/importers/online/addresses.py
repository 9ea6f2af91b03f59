"""Telling an address from a file's name, and a Google Sheet's link from the file behind it.

Google's guides give the link's form, the resource key and the export formats, of which CSV holds
only the first tab. They do not give the /export and /pub addresses, or the replies for a sheet that
is not shared: those follow other tools' documentation, and have not been tried against Google.

https://developers.google.com/workspace/sheets/api/guides/concepts
https://developers.google.com/workspace/drive/api/guides/resource-keys
https://developers.google.com/workspace/drive/api/guides/ref-export-formats
"""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, quote, urlencode, urlsplit, urlunsplit

from cardkit.findings import CardkitError, error
from cardkit.i18n import _

_SCHEME = re.compile(r"\s*[A-Za-z][A-Za-z0-9+.-]+://")
_WITHOUT_SCHEME = "docs.google.com/"
# Known by its path alone. /u/1 and /a/DOMAIN name an account, and /d/e/ a published copy.
_SHEET = re.compile(r"(?:/a/[^/]+|/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(/.*)?")
# The signs that an address may have as they are, % among them so that none is coded twice.
_SAFE = "%/:?=&;+,@!$'()*~"


@dataclass(frozen=True)
class Address:
    # The same for every link to one file, and itself a link to it.
    shown: str
    # Where the file is fetched.
    url: str
    is_sheet: bool = False
    # Whether the link was to one tab, by a number that the fetched workbook does not have.
    names_tab: bool = False


def is_address(text: str) -> bool:
    return bool(_SCHEME.match(text)) or text.startswith(_WITHOUT_SCHEME)


def parse_address(text: str) -> Address:
    """The address as it is fetched. A link to a sheet's page gives the whole workbook."""
    text = text.strip()
    try:
        parts = urlsplit(f"https://{text}" if text.startswith(_WITHOUT_SCHEME) else text)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        host = parts.netloc.lower().encode("idna").decode()
        path, query = quote(parts.path, _SAFE), quote(parts.query, _SAFE)
    except ValueError:
        is_usable = False
    if not is_usable or "@" in host or " " in host:
        message = _(
            "Give an address that begins with https:// or http://, and has no password in it. "
            "Or download the file, and import that."
        )
        raise CardkitError(error("bad-address", message, re.sub("//.*@", "//", text)))

    def url(path: str, query: str = "") -> str:
        return urlunsplit((parts.scheme, host, path, query, ""))

    sheet, fields = _SHEET.fullmatch(path), parse_qs(query)
    if not sheet or fields.keys() & {"format", "exportFormat", "output", "tqx"}:
        return Address(url(path, query), url(path, query), is_sheet=bool(sheet))
    base = f"/spreadsheets/d/{sheet[1] or ''}{sheet[2]}"
    page, asked = ("/pub", {"output": "xlsx"}) if sheet[1] else ("/export", {"format": "xlsx"})
    # An older sheet that is shared by link opens only with its key.
    if keys := fields.get("resourcekey"):
        asked["resourcekey"] = keys[0]
    names_tab = "gid" in fields | parse_qs(parts.fragment)
    return Address(url(base), url(base + page, urlencode(asked)), True, names_tab)
