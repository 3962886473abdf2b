"""What the server tells browsers, and what it makes of a proxy's headers."""

from support.probes import check_headers, handshake


def test_browsers_are_told_what_they_may_keep(production):
    check_headers(production.port)


def test_the_apps_own_origin_is_accepted_behind_a_proxy(production):
    for headers in ({"Host": "game.example:443"}, {"X-Forwarded-Host": "game.example"}):
        assert handshake(production.port, "https://game.example", headers) == 101
        assert handshake(production.port, "https://other.example", headers) == 403
    assert handshake(production.port, "http://localhost:3000") == 403


def test_only_development_accepts_its_page_from_any_forwarded_port(development, production):
    assert handshake(development.port, "http://127.0.0.1:5555") == 101
    assert handshake(development.port, "http://other.example:5555") == 403
    assert handshake(production.port, "http://127.0.0.1:5555") == 403
