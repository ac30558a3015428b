; Names for the numbers that more than one file needs.

; Values of state. Those from PLAYING on show the field, and those before it a screen of their own.
TITLE           = 0
SCORES          = 1
SIGNING         = 2
ENDING          = 3
PLAYING         = 4
CRASHED         = 5
GAME_OVER       = 6

; Bits of held and pressed.
RIGHT           = $80
LEFT            = $40
DOWN            = $20
UP              = $10
FIRE            = $08
FASTER          = $04
SLOWER          = $02
RESET           = $01
DIRECTIONS      = RIGHT | LEFT | DOWN | UP

; A bit of SWCHB, clear at black and white.
COLOUR_SWITCH   = $08

; A frame is 3 lines of sync, 34 of blank, 199 of picture and 26 of overscan. These are in 64 cycles.
BLANK_TIME      = 41
PICTURE_TIME    = 236
OVERSCAN_TIME   = 31
DUMP_BUTTONS    = $80                   ; in VBLANK: drains the extra buttons' capacitors

; Things are placed by their centres: x is the screen column, and y counts
; lines down from the highest place that the top band can have.
FIELD_LINES     = 160
FIELD_TOP       = 31
FIELD_END       = FIELD_TOP + FIELD_LINES
ROAD_LEFT       = 38
ROAD_RIGHT      = 122
ROAD_MIDDLE     = 80
PLAYER_TOP      = 108
PLAYER_BOTTOM   = 180

; The ground is a stack of bands. Each holds one formation of one kind of thing.
BANDS           = 6
BAND_LINES      = 32
SPRITE_ROW      = 11                    ; the row of a band where its sprite starts
SPRITE_LINES    = 20
BAND_CENTRE     = SPRITE_ROW + SPRITE_LINES / 2

; Kinds of thing, in the order of sprites.h. The rules compare them, so the order matters.
NOTHING         = 0
SHIELD_ICON     = 1
RAPID_ICON      = 2
BOMB_ICON       = 3
DOUBLE_ICON     = 4
PIERCE_ICON     = 5
RAM_ICON        = 6
FUEL_CAN        = 7
BLAST           = 8
FIREBALL        = 9
SMOKE           = 10
HEDGEHOG        = 11
WALL            = 12
BOULDER         = 13
MINE            = 14
GRUNT           = 15
GUNNER          = 16
LURKER          = 17
WEAVER          = 18
JEEP            = 19
HUNTER          = 20
HEAVY           = 21
BURNING_HEAVY   = 22
KINDS           = 23
FIRST_SOLID     = HEDGEHOG
FIRST_TANK      = GRUNT
POWER_UPS       = 6

; Formations, which are also NUSIZ values, and the other bits of bandForm.
SINGLE          = 0
PAIR            = 1
OPEN_PAIR       = 2
TRIO            = 3
FAR_PAIR        = 4
WIDE            = 5
OPEN_TRIO       = 6
WIDEST          = 7
FORMATION       = $07
MIRRORED        = $08                   ; for REFP1: flipping a tank turns its tracks
GOING_LEFT      = $80

STAGES          = 8                     ; before the ending; each has its own land
STAGE_WAVES     = 160                   ; bands before the boss
WARNING_WAVE    = STAGE_WAVES - BANDS   ; the road is empty from here to the boss
LAST_STAGE      = 96                    ; after it the last eight come round again
LAST_LEVEL      = 11

; Values of bossPhase.
NO_BOSS         = 0
BOSS_FIGHTING   = 1
BOSS_DYING      = 2

; A boss has the top two bands' worth of the field to itself.
BOSS_BANDS      = 2
BOSS_ZONE_END   = FIELD_TOP + BOSS_BANDS * BAND_LINES
BOSS_LINES      = 48
BOSS_BOTTOM     = 88                    ; the y of its lowest line when it is all the way down
BOSS_HIDDEN     = 54                    ; the bossRise at which it is off the screen

; Values of tactic. The first seven are the bosses of stages 1 to 7.
BULLDOG         = 0
SAPPER          = 1
BUNKER          = 2
RUNNER          = 3
BULLDOG_2       = 4
SAPPER_2        = 5
RUNNER_2        = 6
LAST_STAND      = 7

GEARS           = 6
LOW_FUEL        = 56
MISSILE_LINES   = 8                     ; of the player's shot and the enemy's shell
PLAYER_ART      = 96                    ; where in its page each picture of the player starts

; An entry of the table of scores: the score, the initials, and which copies on the SaveKey hold it.
SCORE_BYTES     = 3
INITIALS        = 3
ENTRY_INITIALS  = SCORE_BYTES
ENTRY_COPIES    = SCORE_BYTES + INITIALS
ENTRY_BYTES     = ENTRY_COPIES + 1
ENTRIES         = 5
LETTERS         = 28                    ; a dash, A to Z and a full stop; three dashes mean "not signed"
RECORD_BYTES    = 8                     ; an entry as the SaveKey holds it
