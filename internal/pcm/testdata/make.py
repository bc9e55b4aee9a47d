#!/usr/bin/env python3
"""Writes the MP3 and FLAC files beside this script, with lame and flac. The tests compute the same chirps."""
import math
import struct
import subprocess
import tempfile
import wave
from pathlib import Path

HERE = Path(__file__).resolve().parent


def chirp(path, rate, channels, width):
    """A third of a second that rises from 300 Hz on the left, and from 600 Hz on the right."""
    with wave.open(path, "wb") as out:
        out.setparams((channels, width, rate, 0, "NONE", ""))
        for frame in range(rate // 3):
            t = frame / rate
            for channel in range(channels):
                value = 0.5 * math.sin(2 * math.pi * (channel + 1) * (300 * t + 1000 * t * t))
                out.writeframesraw(struct.pack("<i", round(value * 2 ** (8 * width - 1)))[:width])


for name, rate, channels, width, flags in [
    ("stereo.mp3", 44100, 2, 2, "-V 4"),
    ("checksums.mp3", 48000, 1, 2, "-b 64 -p"),
    ("padded.mp3", 22050, 1, 2, "-b 96"),
    ("full.mp3", 22050, 2, 2, "-b 160"),
    ("low.mp3", 11025, 2, 2, "-b 48"),
    ("stereo.flac", 8000, 2, 2, "-b 576"),
    ("deep.flac", 24000, 1, 3, "-8"),
]:
    with tempfile.NamedTemporaryFile(suffix=".wav") as source:
        chirp(source.name, rate, channels, width)
        if name.endswith(".mp3"):
            command = ["lame", "--quiet", "--noreplaygain", "--scale", "1", "--resample", str(rate / 1000), source.name]
        else:
            command = ["flac", "--silent", "--force", "--no-padding", source.name, "-o"]
        subprocess.run(command[:1] + flags.split() + command[1:] + [HERE / name], check=True)
