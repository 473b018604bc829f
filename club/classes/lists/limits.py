"""How much a class list may hold."""

MEGABYTE = 1024 * 1024

LARGEST_FILE = MEGABYTE
# With the file in base 64, and the choices.
LARGEST_REQUEST = 3 * MEGABYTE
LARGEST_UNPACKED = 20 * MEGABYTE
MOST_SHEETS = 50
MOST_ROWS = 2000
# The page posts a field for each column and each pupil, and Django takes 1,000.
MOST_COLUMNS = 300
# Beyond this a cell is cut short. No name is so long.
LONGEST_CELL = 300
MOST_PUPILS = 500
