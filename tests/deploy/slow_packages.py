"""Installs, uses, upgrades and removes the packages, in a bare Debian 12."""

import re
import shlex
import shutil
import tarfile

import pytest
from debian_root import AWAIT, apart, bare_debian, run
from deployment_files import BUILD, UNIT, unit_command

SETTINGS = "/etc/hullwire/hullwired.toml"
APT = "DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends"
# As systemd would start it, but for the sandbox.
SERVE = f"""{AWAIT}
install -d -o hullwire -g hullwire -m 700 /var/lib/hullwire /run/hullwire
setpriv --reuid hullwire --regid hullwire --init-groups --no-new-privs --bounding-set -all \
  {shlex.join(unit_command())} &
await hullwire health
"""
STOP = "\nkill $!; wait $!"


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
    return folder


class Root:
    def __init__(self, path):
        self.path = path

    def _entering(self, script):
        enter = 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'
        bare = ["env", "-i", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"]
        return ["sh", "-c", enter, self.path, *bare, "bash", "-ec", script]

    def online(self, script):
        return run("unshare", "--mount", *self._entering(script))

    def offline(self, script, *tracer):
        return apart(*tracer, *self._entering(script))


@pytest.fixture(scope="module")
def root(packages, tmp_path_factory):
    root = Root(tmp_path_factory.mktemp("debian") / "root")
    run("cp", "-a", bare_debian(), root.path)
    for file in ("/etc/hosts", "/etc/resolv.conf"):
        shutil.copy(file, root.path / "etc")
    shutil.copy(next(packages.glob("*.deb")), root.path / "tmp/hullwire.deb")
    root.online(f"{APT} update")
    yield root
    shutil.rmtree(root.path)


@pytest.fixture
def installed(root):
    root.online(f"{APT} install /tmp/hullwire.deb")
    return root


def test_lintian_finds_nothing(packages):
    # Whoever publishes the package gives CPACK_PACKAGE_CONTACT a real address.
    flags = ["--allow-root", "--fail-on=error,warning", "--suppress-tags=bogus-mail-host"]
    run("lintian", *flags, *packages.glob("*.deb"))


def test_the_deb_runs_the_demo(installed):
    said = installed.offline(f"""{SERVE}
        hullwire demo --frames 20
        hullwire --address unix:/run/hullwire/api.sock health
        stat -c '%U:%G %a' /etc/hullwire
        test -L /etc/systemd/system/multi-user.target.wants/hullwired.service
        . /usr/share/bash-completion/completions/hullwire; complete -p hullwire
        {STOP}""")
    assert "root:hullwire 750" in said
    assert "rewound" in said.lower()


def test_the_units_filter_allows_each_system_call(installed):
    def calls(group):
        names = re.findall(r"^ +([@\w-]+)$", run("systemd-analyze", "syscall-filter", group), re.M)
        return {call for name in names for call in (calls(name) if name[0] == "@" else [name])}

    allow, deny = re.findall(r"^SystemCallFilter=~?(.+)", UNIT.read_text(), re.MULTILINE)
    families = re.search(r"^RestrictAddressFamilies=(.+)", UNIT.read_text(), re.M)[1].split()
    log = installed.path / "tmp/calls"
    use = f"""export HULLWIRE_HTTP_LISTEN=127.0.0.1:7448
        {SERVE} echo daemon $!; hullwire demo --frames 5; kill -HUP $!; hullwire health
        exec 3<>/dev/tcp/127.0.0.1/7448; printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3; cat <&3
        hullwire backup /tmp/backup --replace {STOP}"""
    said = installed.offline(use, "strace", "--follow-forks", "--output", log)

    threads, made, started = {re.search(r"daemon (\d+)", said)[1]}, [], False
    for thread, call in re.findall(r"^(\d+) +(.+)", log.read_text(), re.MULTILINE):
        if thread in threads:
            started |= bool(re.match(r'execve\("/usr/bin/hullwired"', call))
            threads |= set(re.findall(r"^(?:<... )?clone.* = (\d+)$", call))
            made += [call] * started
    names = set(re.findall(r"^(\w+)\(", "\n".join(made), re.MULTILINE))
    assert {"listen", "sendmsg"} <= names
    assert names - (calls(allow) - calls(deny)) == set()
    assert set(re.findall(r"socket\((AF_\w+)", "\n".join(made))) <= set(families)
    assert not [call for call in made if "PROT_WRITE|PROT_EXEC" in call]


def test_no_upgrade_or_removal_deletes_data(installed):
    installed.offline(f"{SERVE} hullwire shapes add --sphere 1 --name kept {STOP}")
    settings = installed.path / SETTINGS.lstrip("/")
    settings.write_text(edited := settings.read_text() + "workers = 1\n")

    installed.offline("dpkg --install /tmp/hullwire.deb; dpkg --remove hullwire")
    assert settings.read_text() == edited
    assert not (installed.path / "usr/bin/hullwired").exists()

    assert "rm -r /var/lib/hullwire" in installed.offline("dpkg --purge hullwire")
    assert installed.offline("find /etc /usr /var/lib -xdev -name '*hullwire*' -prune").split() == [
        "/var/lib/hullwire"
    ]
    installed.offline(f"dpkg --install /tmp/hullwire.deb\n{SERVE} hullwire shapes show kept {STOP}")


def test_the_tarball_runs_the_demo_from_usr_local(installed, packages):
    (tarball,) = packages.glob("*.tar.gz")
    with tarfile.open(tarball) as archive:
        assert {name.split("/")[1] for name in archive.getnames()} == {"bin", "lib", "share"}
    shutil.copy(tarball, installed.path / "tmp/hullwire.tar.gz")
    # That leaves the libraries and the user.
    installed.offline(f"""dpkg --purge hullwire
        tar -xf /tmp/hullwire.tar.gz -C /usr/local --strip-components=1 \\
          --no-same-owner --no-overwrite-dir
        install -D -m 644 /usr/local/share/hullwire/hullwired.toml {SETTINGS}
        {SERVE} hullwire demo --frames 5 {STOP}""")
