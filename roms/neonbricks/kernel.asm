; All that draws the picture, in both editions.

        include "tables.asm"
        include "art.asm"
        include "text.asm"
        include "sky.asm"
        include "wall.asm"
        include "floor.asm"
        include "title.asm"
        include "objects.asm"
