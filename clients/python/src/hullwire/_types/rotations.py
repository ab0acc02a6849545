"""Between rotation matrices and quaternions, whole arrays at a time."""

import numpy as np

from hullwire._types.arrays import Doubles

# Admits single precision, and entries that were printed with five decimals.
RIGID_TOLERANCE = 1e-4


def check_rigid(matrices: Doubles, name: str) -> None:
    """Of (N, 3, 3) rotations or (N, 4, 4) transforms."""

    def refuse(faulty: object, cause: str) -> None:
        where = np.flatnonzero(np.asarray(faulty))
        if len(where):
            entry = f"{name}[{where[0]}]" if len(matrices) > 1 else name
            raise ValueError(f"{entry} is not a rigid transform: {cause}")

    refuse(~np.isfinite(matrices).all(axis=(1, 2)), "it holds a NaN or an infinity")
    if matrices.shape[1] == 4:
        off = np.abs(matrices[:, 3] - (0, 0, 0, 1)).max(axis=1)
        refuse(off > RIGID_TOLERANCE, "its last row is not 0 0 0 1 (is it transposed?)")
    turns = matrices[:, :3, :3]
    off = np.abs(turns.transpose(0, 2, 1) @ turns - np.eye(3)).max(axis=(1, 2))
    refuse(off > RIGID_TOLERANCE, "it scales or shears (for a stretched shape, see Scaled)")
    refuse((np.cross(turns[:, 0], turns[:, 1]) * turns[:, 2]).sum(axis=1) < 0, "it mirrors")


def to_xyzw(matrices: Doubles) -> Doubles:
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrices[:, :3, :3].transpose(1, 2, 0)
    # Four times the quaternion's outer product. Its longest row loses the least to rounding.
    products = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    longest = products.diagonal().argmax(axis=1)
    return _unit(products[longest, :, np.arange(len(matrices))])


def to_matrices(positions: Doubles, xyzw: Doubles) -> Doubles:
    x, y, z, w = _unit(xyzw.astype(np.float64)).T
    turns = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    matrices = np.zeros((len(positions), 4, 4))
    matrices[:, :3, :3] = np.array(turns).transpose(2, 0, 1)
    matrices[:, :3, 3] = positions
    matrices[:, 3, 3] = 1
    return matrices


def _unit(xyzw: Doubles) -> Doubles:
    lengths: Doubles = np.linalg.norm(xyzw, axis=1, keepdims=True)
    if not (np.isfinite(lengths) & (lengths > 0)).all():
        raise ValueError("a quaternion is zero or not finite")
    return xyzw / lengths
