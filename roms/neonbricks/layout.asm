; Sizes and places. x is the screen's pixel column. y counts scanlines upwards,
; from 10 below the foot of the field. An object is at its lower left corner.

ROWS            = 8             ; row 0 is the lowest
TOUGH_ROWS      = 4             ; at most
BRICK_WIDTH     = 8             ; a "slot" is x / 8; bricks fill slots 1 to 18
BRICK_HEIGHT    = 7
ROW_PITCH       = 9

BALL_WIDTH      = 4
BALL_HEIGHT     = 6             ; a shot is as tall
PADDLE_HEIGHT   = 6

; The field is drawn in two zones, each with its own line counter.
LOWER_LINES     = 80
UPPER_LINES     = 88
LOWER_Y         = 10
UPPER_Y         = LOWER_Y + LOWER_LINES

HIDDEN_Y        = 0
LOST_Y          = LOWER_Y - BALL_HEIGHT + 1     ; a ball below this is out of sight
PADDLE_Y        = LOWER_Y + 3
REST_Y          = PADDLE_Y + PADDLE_HEIGHT      ; a ball that lies on the paddle
WALL_Y          = UPPER_Y + 4
CEILING_Y       = UPPER_Y + UPPER_LINES
LEFT_X          = 4
RIGHT_X         = 156

OVERSCAN_LINES  = 19
RULES_TIME      = 35            ; in 64s of cycles
KNOB_LINES      = 120           ; lines of a frame that time the knob

; Values of state. From OVER on, no game is under way.
BUILD           = 0
SERVE           = 1
PLAY            = 2
LOST            = 3
CLEARED         = 4
OVER            = 5
TITLE           = 6

; Bits of SWCHB.
RESET_SWITCH    = $01
SELECT_SWITCH   = $02
COLOUR_SWITCH   = $08           ; the left difficulty switch is bit 6, for BIT

; Values of HMxx, when HMOVE comes at cycle 74.
STILL           = $80
LEFT_3          = $B0
LEFT_7          = $F0
LEFT_8          = $00

FRAME_BIT       = $10           ; of PF0: the sides of the frame

RED             = $40
WHITE           = $0E
YELLOW          = $1E
