; Names for the numbers that more than one file needs.

RULES_BANK      = 0
FIELD_BANK      = 1
PANEL_BANK      = 2
DEVICE_BANK     = 3

; The whole palette. No other colour is ever written to the TIA.
BLACK           = $00
SLATE           = $02
GREY            = $08
WHITE           = $0E
EARTH           = $F0
BROWN           = $24
SAND            = $FA
YELLOW          = $1E
ORANGE          = $38
RED             = $44
PINE            = $C2
GREEN           = $C6
LIME            = $DA
BLUE            = $94
SKY             = $9C
VIOLET          = $68

; Values of state.
TITLE           = 0
PLAYING         = 1
CRASHED         = 2
GAME_OVER       = 3

; Bits of held and pressed.
RIGHT           = $80
LEFT            = $40
DOWN            = $20
UP              = $10
FIRE            = $08
FASTER          = $04
SLOWER          = $02
RESET           = $01

; A bit of SWCHB, clear at black and white.
COLOUR_SWITCH   = $08

; Things are placed by their centres: x is the screen column, and y counts
; lines down from the highest place that the top band can have.
FIELD_LINES     = 160
FIELD_TOP       = 31
FIELD_END       = FIELD_TOP + FIELD_LINES
ROAD_LEFT       = 36
ROAD_RIGHT      = 124
PLAYER_TOP      = 100
PLAYER_BOTTOM   = 180

; The ground is a stack of bands. Each holds one formation of one kind of thing.
BANDS           = 6
BAND_LINES      = 32
SPRITE_ROW      = 11                    ; the row of a band where its sprite starts
SPRITE_LINES    = 20
BAND_CENTRE     = SPRITE_ROW + SPRITE_LINES / 2

; Kinds of thing, which are also offsets into SpriteRows. The order matters.
NOTHING         = $00
SHIELD_ICON     = $10
RAPID_ICON      = $20
BOMB_ICON       = $30
DOUBLE_ICON     = $40
BLAST           = $50
FIREBALL        = $60
SMOKE           = $70
HEDGEHOG        = $80
WALL            = $90
GRUNT           = $A0
GUNNER          = $B0
WEAVER          = $C0
HUNTER          = $D0
HEAVY           = $E0
BURNING_HEAVY   = $F0
FIRST_SOLID     = HEDGEHOG
FIRST_TANK      = GRUNT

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

; Fields of bandTerrain.
SHAPE           = $E0
LAND            = $07

SCORE_BYTES     = 3
GEARS           = 6
LAST_STAGE      = 7
HARD_HEAD_START = 3                     ; the level is the stage, plus this on difficulty A

MISSILE_LINES   = 6                     ; of the player's shot and the enemy's shell
PLAYER_ART      = 96                    ; where in its page each picture of the player starts
