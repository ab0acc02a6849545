"""The page's bundle, and its tests in Chromium: see clients/inspector/test."""

import os
import re
import subprocess


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_embedded_page_is_built_from_its_source(inspector, tmp_path):
    subprocess.run([inspector / "build.sh", tmp_path], check=True)
    built, committed = contents(tmp_path), contents(inspector / "dist")
    stale = [name for name in built | committed if built.get(name) != committed.get(name)]
    assert not stale, "run clients/inspector/build.sh"


def test_the_lockfile_holds_no_download_address(inspector):
    assert '"resolved"' not in (inspector / "package-lock.json").read_text()


def test_text_has_enough_contrast_in_light_and_dark(inspector):
    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour)]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    grounds = {
        "text": "page panel well accent-wash warning",
        "muted": "page panel well accent-wash",
        "accent": "page panel accent-wash",
        "on-accent": "accent good contact axis",
        "contact": "panel",
    }
    light, dark = (inspector / "src/style/colours.css").read_text().split("@media")
    for scheme in (light, dark):
        colours = dict(re.findall(r"--([\w-]+): #(\w{6});", scheme))
        for ink, names in grounds.items():
            for ground in names.split():
                low, high = sorted(luminance(colours[name]) + 0.05 for name in (ink, ground))
                assert high / low >= 4.5, (ink, ground)


def test_every_view_works_in_a_browser(inspector):
    environment = {k: v for k, v in os.environ.items() if k != "HULLWIRE_TOKEN"}
    result = subprocess.run(
        ["node", "test/all.js"],
        cwd=inspector,
        env=environment,
        capture_output=True,
        text=True,
        timeout=1200,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
