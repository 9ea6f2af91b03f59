"""Fetching the file at an address, whole or not at all."""

import http.client
import re
import ssl
import time
import urllib.request
from email.message import Message
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import unquote, urlsplit

import truststore

from cardkit import limits
from cardkit.editing.importers.online.addresses import Address
from cardkit.findings import CardkitError, error
from cardkit.i18n import _
from cardkit.sheets.reading import Upload, too_large
from cardkit.version import __version__

# How long a server may be silent, and how long the whole file may take.
SILENT_SECONDS, TOTAL_SECONDS = 20.0, 120.0
_CHUNK_BYTES = 65_536
_SIGN_IN = re.compile(r"//accounts\.|/(ServiceLogin|sign-?in|log-?in)\b", re.IGNORECASE)
_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<!doctype html|<html|<head|<body|<!--|<meta|<script)", re.I
)
_PASSWORD_FIELD = re.compile(rb"type=.?password|ServiceLogin|accounts\.google\.com", re.IGNORECASE)
_SUFFIXES = {
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "text/markdown": ".md",
    "application/json": ".json",
    "application/yaml": ".yaml",
}


class _SignInAsked(Exception):
    pass


class _Redirects(urllib.request.HTTPRedirectHandler):
    """Follows a redirect, unless it leads to a sign-in page."""

    def redirect_request(self, *arguments: Any, **named: Any) -> urllib.request.Request | None:
        request = super().redirect_request(*arguments, **named)
        if request and _SIGN_IN.search(request.full_url.partition("?")[0]):
            arguments[1].close()
            raise _SignInAsked
        return request


def download(address: Address) -> Upload:
    """The file and its name, or CardkitError with what to do about it."""
    try:
        with _opener().open(address.url, timeout=SILENT_SECONDS) as reply:
            data = _body(reply, address)
            name, headers = _name(reply.url, reply.headers), reply.headers
    except _SignInAsked:
        raise _not_shared(address) from None
    except HTTPError as refusal:
        refusal.close()
        raise _refused(address, refusal.code) from None
    except (OSError, http.client.HTTPException, ValueError) as problem:
        raise _failed(
            address, problem.reason if isinstance(problem, URLError) else problem
        ) from None
    if not data.strip():
        message = _("The reply was empty. Check that the file has cards in it, and try again.")
        raise CardkitError(error("download-failed", message, address.shown))
    says_page = headers.get_content_type() == "text/html" and data.lstrip().startswith(b"<")
    if says_page or _PAGE.match(data):
        if address.is_sheet or _PASSWORD_FIELD.search(data):
            raise _not_shared(address)
        message = _(
            "This address gives a web page, not a file. Use the page's link to download the file "
            "or to show it raw, or save the file and import that."
        )
        raise CardkitError(error("not-a-file", message, address.shown))
    return Upload(name, data)


def _opener() -> urllib.request.OpenerDirector:
    """Speaks http and https only, so that no redirect can lead to a file on this machine."""
    opener = urllib.request.OpenerDirector()
    opener.addheaders = [("User-Agent", f"cardkit/{__version__}")]
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.UnknownHandler(),
        urllib.request.HTTPHandler(),
        # The system's certificates: Python on macOS comes with none.
        urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        urllib.request.HTTPCookieProcessor(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
        _Redirects(),
    ):
        opener.add_handler(handler)
    return opener


def _body(reply: http.client.HTTPResponse, address: Address) -> bytes:
    deadline, data = time.monotonic() + TOTAL_SECONDS, bytearray()
    if (reply.length or 0) > limits.FILE_BYTES:
        raise too_large(address.shown)
    while chunk := reply.read1(_CHUNK_BYTES):
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise too_large(address.shown)
        if time.monotonic() > deadline:
            raise TimeoutError
    # Half a list would read as if the other half had been deleted.
    if reply.length or reply.status == http.HTTPStatus.PARTIAL_CONTENT:
        raise http.client.IncompleteRead(bytes(data), reply.length)
    return bytes(data)


def _name(url: str, headers: Message) -> str:
    """What the server calls the file, with an ending that says its form."""
    name = re.split(r"[/\\\0]", headers.get_filename() or unquote(urlsplit(url).path))[-1][-200:]
    return name if "." in name else (name or "file") + _SUFFIXES.get(headers.get_content_type(), "")


def _not_shared(address: Address) -> CardkitError:
    message = _(
        "The address asks for a sign-in, and cardkit does not sign in. "
        "Share the file with anyone who has the link, or download it and import that."
    )
    if address.is_sheet:
        message = _(
            "The sheet cannot be opened without a sign-in. In Google Sheets, choose Share, and set "
            "General access to “Anyone with the link”. Or choose File → Download, and import that."
        )
    return CardkitError(error("sign-in-needed", message, address.shown))


def _refused(address: Address, status: int) -> CardkitError:
    if status in (401, 403):
        return _not_shared(address)
    message = _("The server did not give the file (status {status}). Try again in a while.")
    if status in (400, 404, 410):
        message = _(
            "There is no file at this address (status {status}). "
            "Copy the whole link again, and put quotation marks around it."
        )
    return CardkitError(error("download-failed", message.format(status=status), address.shown))


def _failed(address: Address, cause: object) -> CardkitError:
    if isinstance(cause, TimeoutError):
        message = _("The server took too long to answer. Check your connection, and try again.")
    elif isinstance(cause, http.client.IncompleteRead):
        message = _("The file was cut off on its way here. Check your connection, and try again.")
    else:
        message = _(
            "The address cannot be reached ({cause}). Check it and your connection, and try again."
        ).format(cause=" ".join(str(getattr(cause, "strerror", None) or cause).split())[:100])
    return CardkitError(error("download-failed", message, address.shown))
