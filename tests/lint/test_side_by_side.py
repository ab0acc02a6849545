import subprocess

from tidy import PROJECT


def side_by_side(*commands):
    script = PROJECT / "tests/side_by_side.sh"
    lines = "\n".join(commands)
    return subprocess.run([script], input=lines, capture_output=True, text=True, check=False)


def test_each_output_comes_in_one_piece():
    done = side_by_side("echo a; sleep 0.2; echo b >&2", "sleep 0.1; echo c")
    assert done.returncode == 0
    assert "a\nb\n" in done.stdout
    assert "c\n" in done.stdout


def test_a_failure_is_named_and_stops_no_other():
    done = side_by_side("exit 255", "true", "true", "echo $((6 * 7))")
    assert (done.returncode, done.stderr) == (1, "Failed: exit 255\n")
    assert "42\n" in done.stdout
