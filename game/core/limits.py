"""The largest inputs accepted. Readers refuse larger ones before allocating memory for them."""

MAP_CELLS = 500  # a side
WALL_SEGMENTS = 50_000
IMAGE_PIXELS = 16_384  # a side
SQUARE_PIXELS = 4  # the least side of a square on a plain picture
LIGHTS = 2_000  # in a Universal VTT file
FIGURES = 500
PINS = 100
ZONE_CELLS = 4 * MAP_CELLS**2  # all zones together
TOKEN_PIXELS = 512  # a side
TOKEN_CHARACTERS = 200_000
DICE = 100  # in one roll
FILE_BYTES = 128 * 1024 * 1024  # packed or unpacked
