; Lays out the bosses' pictures. Each boss has a page with two shapes, and after it a page with two sets
; of colours. The gap before a picture is as long as the zone, so that the boss can rise out of sight.

BOSS_GAP        = 56
FIRST_PICTURE   = BOSS_GAP
SECOND_PICTURE  = FIRST_PICTURE + BOSS_LINES + BOSS_GAP

; A page with columns {2} and {2} + 1 of boss {1}, and {3} around them.
        MAC BOSS_PAGE
artBoss set {1}
        ds BOSS_GAP, {3}
artColumn set {2}
        include "bosses.h"
        ds BOSS_GAP, {3}
artColumn set {2} + 1
        include "bosses.h"
        ds $100 - SECOND_PICTURE - BOSS_LINES, {3}
        ENDM

; The shot is missile 0, and takes the white that is around the colours.
        MAC BOSS_PAGES
{1}Rows
        BOSS_PAGE {2}, 1, 0
        BOSS_PAGE {2}, 3, WHITE
        ENDM

        BOSS_PAGES Bulldog, 0
        BOSS_PAGES Sapper, 1
        BOSS_PAGES Bunker, 2
        BOSS_PAGES Runner, 3
        BOSS_PAGES Overlord, 4
        BOSS_PAGES Inferno, 5
