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
LEFT_X          = 2
RIGHT_X         = 158

FIRST_YELLOW    = 3             ; the slots in which the kernel can draw a yellow ball
YELLOW_SLOTS    = 14

; In Plus the wall can creep down, which moves lines from the lower zone to the upper.
MOST_DROP       = 36 * PLUS
TALLEST_ZONE    = UPPER_LINES + MOST_DROP
DANGER_LINE     = LOWER_LINES - MOST_DROP - 2   ; of the lower zone

OVERSCAN_LINES  = 19
OVERSCAN_TIME   = 21            ; in 64s of cycles
RULES_TIME      = 35
KNOB_LINES      = 120 - 38 * PLUS ; lines of a frame that time the knob

; Values of state. From OVER on, no game is under way.
BUILD           = 0
SERVE           = 1
PLAY            = 2
LOST            = 3
CLEARED         = 4
SWAP            = 5             ; only in Plus, as are TABLE and SIGN
OVER            = 5 + PLUS
TITLE           = OVER + 1
TABLE           = OVER + 2
SIGN            = OVER + 3

; Bits of SWCHB.
RESET_SWITCH    = $01
SELECT_SWITCH   = $02
COLOUR_SWITCH   = $08           ; the left difficulty switch is bit 6, for BIT

; Values of HMxx, when HMOVE comes at cycle 74.
STILL           = $80
LEFT_3          = $B0
LEFT_7          = $F0
LEFT_8          = $00
