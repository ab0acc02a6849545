"""Flags, variables and the file: what wins, and what is said of a mistake."""

import re
import subprocess

import pytest
from daemon import pb, running
from settings_page import PAGE, current_page

LIMITS = [field.name for field in pb.Limits.DESCRIPTOR.fields]
FLAGS = re.findall(r"^\| `--([a-z-]+)[ `]", PAGE.read_text(), re.MULTILINE)


def limits_of(daemon):
    return daemon.call("ServerService/GetServerInfo").limits


@pytest.fixture
def config(tmp_path):
    def write(content):
        path = tmp_path / "hullwire.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


@pytest.fixture
def refusal(binary, tmp_path):
    def run(*flags, **variables):
        env = {"HOME": str(tmp_path), **variables}
        ended = subprocess.run(
            [binary, *flags], env=env, capture_output=True, text=True, timeout=30, check=False
        )
        assert (ended.returncode, ended.stdout) == (2, "")
        (line,) = ended.stderr.splitlines()
        return line

    return run


def test_the_manuals_tables_are_current(binary):
    assert PAGE.read_text() == current_page(binary), "run tests/daemon/settings_page.py"


def test_every_limit_is_a_variable_and_a_key(binary, config):
    values = {limit: 5 + index for index, limit in enumerate(LIMITS)}
    values |= {"max_message_bytes": 5000, "memory_budget_bytes": 1 << 30}
    variables = {f"HULLWIRE_{limit.upper()}": str(value) for limit, value in values.items()}
    with running(binary, env=variables) as daemon:
        assert limits_of(daemon) == pb.Limits(**values)
    file = config("".join(f"{limit} = {value}\n" for limit, value in values.items()))
    with running(binary, "--config", file) as daemon:
        assert limits_of(daemon) == pb.Limits(**values)


def test_no_setting_is_named_like_a_kubernetes_service_link():
    assert len(FLAGS) > len(LIMITS)
    assert [flag for flag in FLAGS if re.search(r"(^|-)(port(-|$)|service-host$)", flag)] == []


def test_a_flag_outranks_a_variable_and_a_variable_the_file(binary, config):
    file = config("max_scenes = 1\nmax_pairs = 1\nmax_contacts = 1\nmax_streams = 1\n")
    variables = {"HULLWIRE_MAX_SCENES": "2", "HULLWIRE_MAX_PAIRS": "2", "HULLWIRE_MAX_STREAMS": ""}
    with running(binary, "--max-scenes=3", env=variables | {"HULLWIRE_CONFIG": file}) as daemon:
        got = limits_of(daemon)
    assert (got.max_scenes, got.max_pairs, got.max_contacts, got.max_streams) == (3, 2, 1, 1)


@pytest.mark.parametrize("source", ["variable", "file"])
def test_a_list_comes_whole_from_one_source(binary, config, tmp_path, source):
    first, second, unused = (f"unix:{tmp_path}/{name}" for name in "abc")
    listed = [first, second] if source == "file" else [unused]
    env = {"HOME": str(tmp_path), "HULLWIRE_CONFIG": config(f"listen = {listed}")}
    if source == "variable":
        env["HULLWIRE_LISTEN"] = f"{first}, {second}\r"
    with subprocess.Popen([binary], env=env, stderr=subprocess.PIPE, text=True) as process:
        lines = [process.stderr.readline()]
        process.terminate()
        lines += process.stderr.readlines()
    assert re.findall(r"listening on (\S+)", "".join(lines)) == [first, second]


def test_sizes_take_units(binary):
    sizes = {
        "max_message_bytes": ("512MiB", 512 << 20),
        "shape_cache_bytes": ("1.5 gib", 3 << 29),
        "max_history_bytes": ("2Gi", 2 << 30),
        "max_import_bytes": ("4.1GB", 4_100_000_000),
        "max_name_bytes": ("300B", 300),
    }
    variables = {f"HULLWIRE_{name.upper()}": text for name, (text, _) in sizes.items()}
    with running(binary, env=variables) as daemon:
        limits = limits_of(daemon)
    assert [getattr(limits, name) for name in sizes] == [count for _, count in sizes.values()]


def test_a_file_as_people_save_it(binary, config):
    text = "\ufeff# ours\r\n\r\nmax-scenes = 7  \r\nmax_work = 6e9\r\n"
    text += 'max_pairs = "9"\r\nsimd = "SCALAR"'
    with running(binary, "--config", config(text)) as daemon:
        limits = limits_of(daemon)
        assert "simd scalar" in daemon.log()
    assert (limits.max_scenes, limits.max_work, limits.max_pairs) == (7, 6_000_000_000, 9)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\nwrokers = 2", ':2: unknown key "wrokers"; did you mean workers?'),
        ("Data_Dir = 'a'", "did you mean data_dir?"),
        ("[tls]\ncert = 'a'", "every key stands at the top; did you mean tls_cert?"),
        ("config = 'other.toml'", 'unknown key "config"'),
        ("\n\nworkers = 0", ':3: workers: "0" is not a whole number from 1 to 1024'),
        ("workers = 1.5", '"1.5" is not a whole number'),
        ("workers = true", ":1: workers: it takes a number"),
        ("data_dir = ['a', 'b']", "data_dir: it takes one string"),
        ('data_dir = "a\\u0000b"', "data_dir: it holds a NUL"),
        ("listen = [\n'127.0.0.1:0',\n'7447']", ':3: listen: "7447" is not HOST:PORT'),
        ("listen = []", "listen: the list is empty"),
        ("max_pairs = 1\nmax-pairs = 2", "more than once"),
        ("lease_seconds = nan", "is not a number of seconds"),
        ("\nlog_level = debug", ":2: not TOML"),
        ("workers = 1".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_line(refusal, config, content, message):
    file = config(content)
    line = refusal("--config", file)
    assert file in line and message in line


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--listne", "a:1"], "unknown flag --listne; did you mean --listen?"),
        (["--token-file=x"], "unknown flag --token-file; did you mean --tokens-file?"),
        (["--data_dir", "x"], "did you mean --data-dir?"),
        (["--memory"], "did you mean --memory-budget-bytes?"),
        (["--zebra-crossing"], "unknown flag --zebra-crossing (see --help)"),
        (["--insecure", "false"], '"false" is no flag\'s value'),
        (["--insecure=perhaps"], '--insecure: "perhaps" is not true or false'),
        (["--workers=1", "--workers=2"], "--workers is given more than once"),
        (["--max-message-bytes", "512M"], "such as MiB"),
        (["--max-message-bytes", "2GiB"], "from 4KiB to 1GiB"),
        (["--shape-cache-bytes=-1MiB"], "is not a size"),
        (["--max-pairs", "1KiB"], "is not a whole number"),
        (["--checkpoint-seconds", "5s"], "is not a number of seconds"),
        (["--http-listen", "unix:/a"], "is not HOST:PORT"),
        (["--http-origin", "https://a/path"], "is not an origin"),
        (["--http-host", "https://a"], "is not a host's name"),
        (["--log-format", "xml"], "is not text or json"),
        (["--tls-cert", "a"], "--tls-key"),
        (["--tls-client-ca", "a"], "--tls-cert"),
        (["--config", "/no/such.toml"], "/no/such.toml: No such file"),
        (["--config", "/"], "Is a directory"),
    ],
    ids=repr,
)
def test_a_mistake_in_a_flag_is_named(refusal, flags, message):
    assert message in refusal(*flags)


def test_a_bad_variable_is_named(refusal):
    assert 'HULLWIRE_WORKERS: "many" is not' in refusal(HULLWIRE_WORKERS="many")


def test_only_variables_that_are_nobodys_get_a_warning(binary):
    others = "ADDRESS TOKEN PORT PORT_7447_TCP_ADDR SERVICE_HOST SERVICE_PORT_GRPC STORE_PORT"
    variables = {f"HULLWIRE_{name}": "hunter2" for name in [*others.split(), "WORKER"]}
    with running(binary, env=variables) as daemon:
        warning, _ = daemon.log().splitlines()
    assert warning.endswith(
        "HULLWIRE_WORKER is no setting, and is ignored; did you mean HULLWIRE_WORKERS?"
    )


@pytest.mark.parametrize(
    "secret",
    [
        "postgresql://me:hunter2@127.0.0.1:1/db",
        "postgresql://me:a@b/c?hunter2@127.0.0.1:1/db",
        "postgresql://127.0.0.1:1/db?password=a@hunter2",
        "postgresql://me:hunter2@127.0.0.1:1",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_a_password_is_never_printed(refusal, config, secret):
    misplaced = ["--workers", "--listen", "--simd", "--config", "--http-origin", "--stor"]
    lines = [refusal(f"{flag}={secret}") for flag in misplaced]
    lines += [refusal(secret), refusal("--store", "x" + secret), refusal(f"--store {secret}")]
    for text in (f"store = {secret}", f"store = '{secret}", f"stor = '{secret}'", secret):
        lines.append(refusal("--config", config(text)))
    assert [line for line in lines if "hunter2" in line] == []
