import numpy as np
import pytest
from robot_files import SMALL_ARM, write_random_robot

import hullwire
from hullwire import robots

UPRIGHT = [0, 0, 0, 0, 0]
# Of the fingers when upright: 0.08 + 0.16 + 0.35 + 0.29 + 0.045 + 0.07.
HEIGHT = 0.995


@pytest.fixture(scope="module")
def arm():
    return robots.load(*SMALL_ARM)


@pytest.fixture
def cell(client, arm):
    with robots.Cell(client, arm) as cell:
        yield cell


def test_a_clearance_names_its_link_and_points(client, arm):
    with robots.Cell(client, arm, base=[5, 0, 1], self_pairs=[]) as cell:
        cell.put("speck", hullwire.Point(), [5, -0.05, 1 + HEIGHT + 0.1])
        (nearest,) = cell.clearances([0, 0, 0, 0, 0.04])
        assert (nearest.link, nearest.other) == ("right_finger", "speck")
        assert nearest.distance == pytest.approx(0.1, abs=1e-5)
        np.testing.assert_allclose(
            nearest.points, [[5, -0.05, 1.995], [5, -0.05, 2.095]], atol=1e-5
        )
        (beyond,) = cell.clearances(UPRIGHT, max_distance=0.05)
        assert (beyond.distance, beyond.link, beyond.other) == (np.inf, None, None)


def test_thousands_of_configurations_agree_with_every_pair_tried_alone(client, arm, cell, rng):
    configurations = rng.uniform(*arm.limits.clip(-3, 3).T, (2000, 5))
    poses = arm.link_poses(configurations)
    shapes = {
        link: client.register(
            hullwire.Compound(client.register_all(s for s, _ in g), [p for _, p in g])
        )
        for link, g in arm.geometry.items()
    }
    pairs = list(arm.self_pairs)
    for name, at, ignore in (
        ("ball", [0.6, 0, 0.5], ()),
        ("cube", [0, 0, -0.5], ("base", "turret")),
    ):
        cell.put(name, name, at, ignore=ignore)
        shapes[name], poses[name] = name, np.tile(hullwire.Pose(at).as_matrix(), (2000, 1, 1))
        pairs += [(link, name) for link in arm.geometry if link not in ignore]

    def distances(a, b):
        placed = np.stack([poses[a], poses[b]], axis=1).reshape(-1, 4, 4)
        return client.collide([shapes[a], shapes[b]], placed, margin=np.inf).distances

    table = np.array([distances(a, b) for a, b in pairs])
    found = cell.clearances(configurations)
    np.testing.assert_allclose(found.distances, table.min(axis=0), atol=1e-5)
    named = [pairs.index(pair) for pair in zip(found.links, found.others, strict=True)]
    np.testing.assert_allclose(table[named, range(2000)], found.distances, atol=1e-5)
    assert len(set(named)) > 8
    for margin in (0, 0.05):
        hits = cell.hits(configurations, margin=margin)
        assert 0.1 < hits.mean() < 0.9
        np.testing.assert_array_equal(hits, table.min(axis=0) <= margin)


def test_a_sweep_is_within_its_tolerance_of_dense_samples(client, tmp_path, rng):
    tolerance, free, blocked = 0.005, 0, 0
    for _ in range(24):
        robot = robots.load(write_random_robot(tmp_path / "random.urdf", rng, count=4))
        waypoints = rng.uniform(-1, 1, (3, len(robot.joint_names)))
        at = np.linspace(0, 2, 4001)
        samples = np.transpose([np.interp(at, range(3), column) for column in waypoints.T])
        with robots.Cell(client, robot) as cell:
            cell.put("ball", "ball", rng.normal(0, 0.8, 3))
            dense = cell.clearances(samples).distances.min()
            least = cell.sweep(waypoints, tolerance=tolerance).least()
            if dense > tolerance:
                free += 1
                assert least.distance == pytest.approx(dense, abs=tolerance)
                there = cell.clearances(least.configuration).distances[0]
                assert there == pytest.approx(least.distance, abs=tolerance)
            elif dense <= 0:
                blocked += 1
                assert least.distance <= tolerance
    assert free > 3 and blocked > 3


def test_a_sweep_finds_what_its_waypoints_and_its_chord_miss(cell):
    # Level, the fingers reach 0.755 from the waist. A whole turn ends where it began.
    cell.put("wire", hullwire.Capsule(0.001, 1, axis="z"), [-0.75, 0, 0])
    turn = [[0, np.pi / 2, 0, 0, 0], [2 * np.pi, np.pi / 2, 0, 0, 0]]
    assert not cell.hits(turn).any()
    least = cell.sweep(turn).least()
    assert (least.distance < 1e-5, least.other) == (True, "wire")
    assert least.at == pytest.approx(0.5, abs=0.005)


def test_obstacles_move_go_and_survive_the_loss_of_their_scene(client, arm):
    before = {scene.name for scene in client.list_scenes()}
    with robots.Cell(client, arm) as cell:
        cell.put("lamp", "ball", [0, 0, 1])
        assert cell.hits(UPRIGHT).tolist() == [True]
        (own,) = {scene.name for scene in client.list_scenes()} - before
        client.delete_scene(own)
        assert cell.hits(UPRIGHT).tolist() == [True]
        cell.put("lamp", "ball", [0, 0, HEIGHT + 0.6])
        assert [cell.hits(UPRIGHT, margin=m)[0] for m in (0.09, 0.11)] == [False, True]
        cell.remove("lamp")
        assert cell.hits(UPRIGHT, margin=0.11).tolist() == [False]
        assert len(cell.hits(np.zeros((0, 5)))) == len(cell.clearances([])) == 0
    assert {scene.name for scene in client.list_scenes()} == before


def test_convex_fills_a_meshs_hollow(client, tmp_path):
    (tmp_path / "roof.obj").write_text("v -1 0 0\nv 1 0 0\nv 0 1 1\nv 0 -1 1\nf 1 3 4\nf 2 4 3\n")
    link = '<link name="a"><collision><geometry><mesh filename="roof.obj"/></geometry></collision>'
    (tmp_path / "roof.urdf").write_text(f'<robot name="roof">{link}</link></robot>')
    for convex in (False, True):
        with robots.Cell(client, robots.load(tmp_path / "roof.urdf"), convex=convex) as cell:
            cell.put("speck", hullwire.Point(), [0, 0, 0.5])
            assert cell.hits({}).tolist() == [convex]


def test_the_asyncio_form_gives_the_same(daemon, arm, cell, loop):
    path = [[0, -1, 0, 0, 0], [1, 1, 2, 0, 0]]

    async def main():
        async with await hullwire.connect_async(daemon.address) as client:
            with pytest.raises(TypeError, match="client is a AsyncClient"):
                robots.Cell(client, arm)
            async with robots.AsyncCell(client, arm) as other:
                return await other.sweep(path)

    assert loop.run_until_complete(main()).distances.tolist() == cell.sweep(path).distances.tolist()


def test_progress_is_reported_or_shown_or_neither(cell, capsys):
    reports, rows = [], np.zeros((1200, 5))
    cell.hits(rows, progress=lambda *report: reports.append(report))
    assert reports == [(512, 1200), (1024, 1200), (1200, 1200)]
    cell.hits(rows)
    cell.hits(rows, progress=False)
    assert capsys.readouterr().err == ""
    cell.hits(rows, progress=True)
    assert "1200/1200" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("act", "error", "words"),
    [
        (lambda c: c.put("a", "ball", ignore=["foot"]), ValueError, "unknown link 'foot'"),
        (lambda c: c.put("palm", "ball"), ValueError, "also a link's"),
        (lambda c: c.put("a", "absent"), hullwire.NotFoundError, "absent"),
        (lambda c: c.put("a", "ball", 2 * np.eye(4)), ValueError, "pose is not a rigid"),
        (lambda c: c.put("a", "ball", [0, np.nan, 0]), ValueError, "pose"),
        (lambda c: c.remove("a"), KeyError, "no obstacle named 'a'"),
        (lambda c: c.hits(UPRIGHT, margin=-1), ValueError, "margin is -1"),
        (lambda c: c.clearances(UPRIGHT, max_distance=np.nan), ValueError, "max_distance is nan"),
        (lambda c: c.sweep(UPRIGHT), ValueError, "waypoints has 1 rows"),
        (lambda c: c.sweep([UPRIGHT] * 2, tolerance=0), ValueError, "tolerance is 0"),
        (lambda c: c.sweep([UPRIGHT, [1e9, 0, 0, 0, 0]]), ValueError, "the limit is 1,000,000"),
    ],
)
def test_bad_input_names_its_argument_and_changes_nothing(cell, act, error, words):
    with pytest.raises(error, match=words):
        act(cell)
    assert cell.hits(UPRIGHT).tolist() == [False]
