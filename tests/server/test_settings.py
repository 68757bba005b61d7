import sys
from pathlib import Path

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.server.multicast import multicast_route
from puzzlegen.server.settings import Settings, load_settings
from puzzlegen.server.startup import exposure_warning
from puzzlegen.server.tls import client_context, server_context

EXAMPLE = Path(__file__).parents[2] / "examples" / "server.toml"


@pytest.fixture
def configured(tmp_path):
    def configured(text, **flags):
        (tmp_path / "server.toml").write_text(text, encoding="utf-8")
        return load_settings(tmp_path / "server.toml", flags)

    return configured


def test_the_example_shows_every_setting(configured):
    lines = EXAMPLE.read_text(encoding="utf-8").splitlines()
    everything = configured("\n".join(line.removeprefix("# ") for line in lines if " = " in line))
    assert everything.model_fields_set == set(Settings.model_fields)
    assert load_settings(EXAMPLE, {}).host == Settings().host == "127.0.0.1"


def test_a_flag_beats_the_file_and_paths_are_relative_to_the_file(configured, tmp_path):
    text = 'port = 1\nattempts = 2\ndata = "club"\nno-translate = true'
    settings = configured(text, port=3, attempts=None)
    assert (settings.port, settings.attempts, settings.data) == (3, 2, tmp_path / "club")
    assert settings.language_pair is None


@pytest.mark.parametrize(
    ("period", "seconds"), [("90s", 90), ("10m", 600), ("24H", 86400), ("1h 30m", 5400), (45, 45)]
)
def test_periods(period, seconds):
    assert load_settings(None, {"period": period}).period == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prot = 80", 'unknown key "prot"'),
        ("port = 99999", "port"),
        ("attempts = true", "attempts"),
        ("length = 13", "length: should be less"),
        ('period = "0s"', "such as 90s"),
        ('period = "-5m"', "such as 90s"),
        ('period = "soon"', "such as 90s"),
        ('host = ""', "host"),
        ('host = "school:8080"', "no port"),
        ('multicast-group = "127.0.0.1"', "not a multicast address"),
        ('translate-url = "file:///words"', "translate_url"),
        ('translate-to = "Italian"', "language code"),
        ("[server]\nport = 80", "Remove the heading"),
        (r'data = "C:\temp"', "single quotes"),
        (r'data = "a\u0000"', "control character"),
        ("port =", "not valid TOML"),
    ],
)
def test_a_fault_in_the_file_is_named(configured, text, message):
    with pytest.raises(PuzzlegenError, match=rf"server\.toml.*{message}"):
        configured(text)


def test_a_bad_flag_is_wrong_usage(run):
    done = run("server", "run", "--no-translate", "--data", "data", "--period", "soon")
    assert (done.returncode, "for '--period': should" in done.stderr) == (2, True)


def test_a_server_on_loopback_keeps_multicast_there():
    settings = Settings(multicast_interface="192.0.2.7", multicast_ttl=4)
    assert multicast_route("127.0.0.1", settings) == ("127.0.0.1", 0)
    assert multicast_route("::1", settings) == ("127.0.0.1", 0)
    assert multicast_route("0.0.0.0", settings) == ("192.0.2.7", 4)
    assert multicast_route("192.0.2.9", Settings()) == ("192.0.2.9", 1)


def test_listening_beyond_loopback_without_tls_earns_a_warning():
    assert "without TLS" in exposure_warning("0.0.0.0", encrypted=False)
    assert exposure_warning("0.0.0.0", encrypted=True) is None
    assert exposure_warning("127.0.0.1", encrypted=False) is None


def test_unusable_tls_files_are_named():
    with pytest.raises(PuzzlegenError, match="both"):
        server_context(Settings(tls_cert=EXAMPLE))
    with pytest.raises(PuzzlegenError, match="not a PEM"):
        server_context(Settings(tls_cert=EXAMPLE, tls_key=EXAMPLE))
    with pytest.raises(PuzzlegenError, match="not a PEM"):
        client_context(Settings(tls_ca=EXAMPLE))


def test_the_file_takes_values_as_the_flags_do(configured):
    settings = configured('lang = "ES"\nport = "8000"\nlength = "6"')
    assert (settings.lang, settings.port, settings.length) == ("es", 8000, 6)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes up a home for any name")
def test_an_unknown_home_folder_is_named(configured):
    with pytest.raises(PuzzlegenError, match="no known home"):
        configured('data = "~no-such-user/club"')


def test_an_export_never_replaces_a_file_that_the_settings_name(configured, run, tmp_path):
    configured('tls-cert = "server.pem"')
    (tmp_path / "server.pem").touch()
    done = run("server", "export", "server.pem", "--config", "server.toml", "--data", "data")
    assert "it is an input file" in done.stderr
