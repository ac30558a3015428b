; What Plus adds to the RAM map.

; Values of game.
CLASSIC         = 0
CREEP           = 1
CAPTIVE         = 2
GAMES           = 3

; An entry of the table is a score in three BCD bytes, three initials, and a byte of details.
ENTRIES         = 5
ENTRY_INITIALS  = 3
ENTRY_DETAILS   = 6
ENTRY_BYTES     = 7
TABLE_BYTES     = ENTRIES * ENTRY_BYTES
NO_ENTRY        = $FF

; Bits of the details. The last two matter only until the entry is signed.
GAME_BITS       = $03           ; the game plus 1, or 0 in an empty entry
SECOND_PLAYER   = $40
UNSIGNED        = $80

INITIALS        = 3
ALPHABET        = 32            ; values of an initial
BALL_BYTES      = rally - ballX

; The Superchip's RAM is read at these addresses, and written at these plus WRITE.
WRITE           = -$80
        SEG.U superchip
        ORG $1080
superchip

YellowPlaces    ds 16           ; as in the 4K edition, but for the places of the captives, which change
shotSize        ds 1            ; NUSIZ1: the missile is a shot, or in Captive the other ball
floorLow        ds 1            ; the low byte of Floor or CreepFloor
caption         ds 1            ; a picture to show in place of the score, or 0
otherBall       ds BALL_BYTES   ; laid out as from ballX on
otherBallY      = otherBall + 1 ; HIDDEN_Y if there is none
pointsOwed      ds 1            ; in Captive: earned, and not yet in the score

choice          ds 1            ; of the title: twice the game, plus 1 for two players
demoTime        ds 2            ; frames left of the demonstration, high byte first; the high byte is 0 in a game

keyStep         ds 1            ; offset in KeySteps, or 0 while the SaveKey is at rest

player          ds 1            ; 0 or 1
twoPlayers      ds 1
otherProgress   ds PROGRESS_BYTES ; of the player who waits
otherLives      = otherProgress + lives - progress
otherLevel      = otherProgress + level - progress
otherScore      = otherProgress + score - progress
otherBricksLeft = otherProgress + bricksLeft - progress
otherWall       ds 4 * WALL_ENTRIES ; packed by SWAP_PACKED

record          ds 1            ; the format; a record is what the SaveKey holds
table           ds TABLE_BYTES
recordSums      ds 2
RECORD_BYTES = . - record
        IF . > superchip + $80
            ECHO "The Superchip's RAM ends at", .
            ERR
        ENDIF

; Between games the other player's wall is not needed.
loadedRecord    = otherWall
keyCount        = otherWall + RECORD_BYTES ; bytes of the record that have passed
keyCopy         = keyCount + 1  ; the low byte of a copy's address
keyCopiesLeft   = keyCount + 2
signEntry       = keyCount + 3  ; offset in the table, or NO_ENTRY
signPlace       = keyCount + 4  ; the initial that is being chosen
selectTapped    = keyCount + 5  ; not 0 while SELECT is down and has not yet been held for long
phrase          = keyCount + 6  ; of the music
idlePhrases     = keyCount + 7  ; left until the title or the table moves on

; Nor is the wall, where the table's kernel makes up each row of text.
TEXT_LENGTH     = 12
GLYPH_LINES     = 5
text            = wall
textPixels      = text + TEXT_LENGTH ; six bytes for each line of the glyphs
textEntry       = textPixels + 6 * GLYPH_LINES
textHue         = textEntry + 1

; Scratch, as the captives use it.
escapeWay       = scratch + 8

; Scratch, as the SaveKey's steps use it.
stepRoutine     = scratch       ; 2 bytes
candidate       = scratch + 2   ; an entry
