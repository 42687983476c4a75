"""Our own pictograms. A drawing is a list of steps, one a line, on a canvas about 100 across:

+ PATH               adds a shape: SVG path data (M, L, Q, C, Z), or "O x y r [ry]" for a disc
- PATH               cuts one out
+4 PATH, -4 PATH     the same for a line, here 4 wide
+| PATH, -|4 PATH    the same, mirrored left and right
over NAME x y size   lays another pictogram on top, with a gap round it
turn DEGREES         turns all so far clockwise
"""

from art.drawings.arms import ARMS
from art.drawings.creatures import CREATURES
from art.drawings.delving import DELVING
from art.drawings.finery import FINERY
from art.drawings.northern import NORTHERN
from art.drawings.people import PEOPLE
from art.drawings.sorcery import SORCERY
from art.drawings.storybook import STORYBOOK
from art.drawings.things import THINGS

DRAWINGS = CREATURES | ARMS | THINGS | PEOPLE | FINERY | SORCERY | STORYBOOK | DELVING | NORTHERN
