"""Draws coloured solids with a depth buffer, so that the pictures need no GPU."""

from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor

Painted = tuple[Manifold, str]

_BACKGROUND = "#ffffff"
_OVERSAMPLE = 2
_MARGIN = 24
_LIGHT = np.array([-0.35, 0.5, 0.79])


def render(scene: Sequence[Painted], turn: float, tilt: float, height: int = 760) -> Image.Image:
    """The scene from above, turned about z and then tilted away, in degrees."""
    meshes = [solid.rotate((0, 0, turn)).rotate((-tilt, 0, 0)).to_mesh64() for solid, _ in scene]
    groups = [np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts)][:, :, :3] for mesh in meshes]
    owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    triangles = np.concatenate(groups)
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    facing = normals[:, 2] > 1e-9
    triangles, owners, normals = triangles[facing], owners[facing], normals[facing]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    low, high = triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1))
    scale = (height - 2 * _MARGIN) / (high[1] - low[1])
    width = int((high[0] - low[0]) * scale) + 2 * _MARGIN
    pixels = ((triangles - low) * scale + _MARGIN) * _OVERSAMPLE
    nearest, depth = _rasterise(pixels, width * _OVERSAMPLE, height * _OVERSAMPLE)

    colours = np.array([ImageColor.getrgb(colour) for _, colour in scene])[owners]
    lit = colours * (0.62 + 0.42 * np.clip(normals @ _LIGHT, 0, 1))[:, None]
    # The background is triangle -1.
    picture = np.vstack([lit, ImageColor.getrgb(_BACKGROUND)])[nearest]
    picture[_creases(np.vstack([normals, (0, 0, -1)]).astype(np.float32)[nearest], depth, nearest)] *= 0.45
    image = Image.fromarray(np.clip(picture[::-1], 0, 255).astype(np.uint8))
    return image.resize((width, height), Image.Resampling.LANCZOS)


def side_by_side(views: Sequence[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (sum(view.width for view in views), max(view.height for view in views)), _BACKGROUND)
    left = 0
    for view in views:
        sheet.paste(view, (left, (sheet.height - view.height) // 2))
        left += view.width
    return sheet


def _rasterise(
    triangles: NDArray[np.float64], width: int, height: int
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For each pixel, the nearest triangle and its depth."""
    nearest = np.full((height, width), -1)
    depth = np.full((height, width), -1e6)
    for index, ((ax, ay, az), (bx, by, bz), (cx, cy, cz)) in enumerate(triangles.tolist()):
        columns = slice(int(min(ax, bx, cx)), int(max(ax, bx, cx)) + 1)
        rows = slice(int(min(ay, by, cy)), int(max(ay, by, cy)) + 1)
        x = np.arange(columns.start, columns.stop) + 0.5 - ax
        y = np.arange(rows.start, rows.stop)[:, None] + 0.5 - ay
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        towards_b = (x * (cy - ay) - y * (cx - ax)) / area
        towards_c = (y * (bx - ax) - x * (by - ay)) / area
        z = az + towards_b * (bz - az) + towards_c * (cz - az)
        seen = (towards_b >= 0) & (towards_c >= 0) & (towards_b + towards_c <= 1) & (z > depth[rows, columns])
        depth[rows, columns][seen] = z[seen]
        nearest[rows, columns][seen] = index
    return nearest, depth


def _creases(normals: NDArray[np.float32], depth: NDArray[np.float64], nearest: NDArray[np.int64]) -> NDArray[np.bool_]:
    """The pixels at a sharp edge or a step, which get an ink line."""
    lines = np.zeros(depth.shape, dtype=bool)
    slope = 1 / np.maximum(np.abs(normals[:, :, 2]), 0.05)
    for axis in (0, 1):
        bent = (normals * np.roll(normals, 1, axis)).sum(axis=2) < 0.8
        stepped = np.abs(depth - np.roll(depth, 1, axis)) > 1.5 * slope
        lines |= (bent | stepped) & (nearest != np.roll(nearest, 1, axis))
    return lines
