"""Colours as they look without one kind of cone, or without any hue."""

import numpy as np

from art.palette import rgb

LUMINANCE = (0.2126, 0.7152, 0.0722)
# Machado, Oliveira and Fernandes (2009), at severity 1. They apply to linear RGB.
SIGHTS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "greyscale": (LUMINANCE,) * 3,
}
_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def seen(pixels, sight):
    """Any array of sRGB bytes whose last axis is red, green and blue."""
    light = (_LINEAR[np.asarray(pixels)] @ np.array(SIGHTS[sight], np.float32).T).clip(0, 1)
    levels = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return (levels * 255).round().astype(np.uint8)


def contrast(one, other, sight):
    """WCAG's ratio of lightness, from 1 to 21, between two colours or two arrays of pixels."""
    pair = (rgb(each) if isinstance(each, str) else each for each in (one, other))
    a, b = (_LINEAR[seen(each, sight)] @ LUMINANCE + 0.05 for each in pair)
    return np.maximum(a, b) / np.minimum(a, b)
