; Uses a SaveKey in each socket of a QuadTari.
KEYS = 2
        include "sockets.h"
