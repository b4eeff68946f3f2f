"""Every use of a private Scrapy or Twisted API. Each has a test, and pyproject.toml caps both versions."""

from contextlib import suppress
from functools import cached_property
from typing import Any

import certifi
from scrapy.core.downloader.handlers import http11
from scrapy.crawler import Crawler
from twisted.internet import tcp
from twisted.internet._sslverify import ClientTLSOptions
from twisted.internet.ssl import CertificateOptions, platformTrust
from twisted.web._newclient import HTTPClientParser
from twisted.web.http_headers import InvalidHeaderName
from twisted.web.iweb import IPolicyForHTTPS
from zope.interface import implementer

MAX_HEADER_BYTES = 256 * 1024
READ_BUFFER_BYTES = 256 * 1024


class ProxyAuthenticationError(Exception):
    """The proxy responded to CONNECT with status 407."""


def install_patches() -> None:
    """Patch Scrapy's HTTP/1.1 client for this process. Calling it again has no effect."""
    # Twisted discards a whole response for one invalid header name, or one header over 16 KB. Browsers do not.
    http11._LenientHTTPClientParser.headerReceived = _receive_valid_header  # type: ignore[method-assign]
    http11._LenientHTTPClientParser.MAX_LENGTH = MAX_HEADER_BYTES
    tcp.Client.bufferSize = READ_BUFFER_BYTES  # each read passes through a dozen layers, so fewer reads are faster
    http11._TunnelProtocol = _TunnelProtocol  # type: ignore[misc]


def create_verifying_handler(crawler: Crawler, ca_bundle: str) -> http11.HTTP11DownloadHandler:
    """Return a handler that verifies certificates against the system's, certifi's and `ca_bundle`'s authorities."""
    handler = http11.HTTP11DownloadHandler(crawler)
    handler._contextFactory = _TlsPolicy(ca_bundle)  # Scrapy's setting for this is deprecated
    return handler


def _receive_valid_header(parser: Any, name: bytes, value: bytes) -> None:
    with suppress(InvalidHeaderName):
        HTTPClientParser.headerReceived(parser, name.strip(), value)


class _TunnelProtocol(http11._TunnelProtocol):
    """Reports a 407 by exception type. Scrapy's TunnelError has the status only in its message."""

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if not self._connectedDeferred.called:
            status_line = self._responseMatcher.match(self._connectBuffer + data)
            if status_line and status_line["status"] == b"407":
                self._connectedDeferred.errback(ProxyAuthenticationError())
        super().dataReceived(data)


@implementer(IPolicyForHTTPS)
class _TlsPolicy:
    """Loads the certificate authorities once. Scrapy's own verification reloads them for each connection."""

    def __init__(self, ca_bundle: str) -> None:
        self._ca_bundle = ca_bundle

    def creatorForNetloc(self, hostname: bytes, port: int) -> Any:  # noqa: N802
        return ClientTLSOptions(self._certificate_options.clientConnectionForTLS, hostname.decode())

    @cached_property
    def _certificate_options(self) -> CertificateOptions:
        options = CertificateOptions(trustRoot=platformTrust(), fixBrokenPeers=True)
        for path in filter(None, (certifi.where(), self._ca_bundle)):
            options.getContext().load_verify_locations(path)
        return options
