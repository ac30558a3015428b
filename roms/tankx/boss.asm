; The bosses. What one does is its tactic; the last boss changes tactic twice as it loses armour.
; What they drop on the road is in waves.asm.

FULL_ARMOUR     = 240
BOSS_LEFT       = 54
BOSS_RIGHT      = 106
BOSS_RADIUS_X   = 16
IN_RANGE        = 8             ; shots fall short of a boss that has risen further
FLED            = 30            ; the rise of a boss that keeps its distance
CHASE_GEAR      = 4             ; the gear that catches up with it
SHUTTER_OPEN    = 160           ; the bossTimer from which a shutter is open, until that wraps round
GUIDED_RANGE    = 44            ; a guided shell this close above the player stops turning
HURT_TIME       = 5
DYING_TIME      = 128
BOSS_POINTS     = 125           ; times the gear, at each of the eight blasts in which it dies
BLAST_FUEL      = 10            ; likewise

; Bits of Habits.
FIRES           = $01
GUIDED          = $02           ; its shells steer at the player
FOLLOWS         = $04           ; it keeps above the player, instead of sweeping from side to side
FLEES           = $40
SHUTTERED       = $80           ; it can be hurt only while it stands with its shutter open

; By tactic.
Habits  .byte FIRES, 0, FIRES | GUIDED | SHUTTERED, FLEES
        .byte FIRES | GUIDED | FOLLOWS, FIRES, FIRES | FLEES, FIRES | GUIDED | SHUTTERED
; A shot hurts it from WeakFrom to WeakTo columns off its centre.
WeakFrom        .byte  0,  9, 0,  0,  0,  9,  0, 0
WeakTo          .byte 21, 21, 6, 21, 21, 21, 21, 6
; It takes a step in the frames that have none of these bits.
Slowness        .byte  1,  1, 1,  0,  1,  1,  0, 0
BossShellWaits  .byte 40,  0, 20, 0, 24, 30, 30, 12

; Armour lost to a hit: by stage, and then for all stages after the ending.
Damage          .byte 18, 20, 24, 18, 11, 15, 14, 9
                .byte 12, 14, 18, 12,  9, 12, 10, 6

StartBoss subroutine
        lda #BOSS_FIGHTING
        sta bossPhase
        lda #FULL_ARMOUR
        sta armour
        lda #ROAD_MIDDLE
        sta bossX
        lda #BOSS_HIDDEN
        sta bossRise
        lda #0
        sta bossTimer
        sta shellY

ChooseTactic subroutine
        lda stage
        and #STAGES - 1
        cmp #LAST_STAND
        bne .chosen
        ldy armour
        cpy #FULL_ARMOUR / 3
        bcc .chosen
        lda #RUNNER_2
        cpy #FULL_ARMOUR * 2 / 3
        bcc .chosen
        lda #SAPPER_2
.chosen sta tactic
        rts

MoveBoss subroutine
        ldx bossPhase
        beq .done
        inc bossTimer
        lda bossHurt
        beq .unhurt
        dec bossHurt
.unhurt cpx #BOSS_DYING
        beq BurnBoss
        ldx tactic
        lda Habits,x
        sta temp
        jsr KeepDistance
        jsr IsShutterOpen
        bcs .done
        jsr StepBoss
        jmp FireBossShell
.done   rts

BurnBoss subroutine
        lda bossTimer
        cmp #DYING_TIME
        bcc .burning
        jmp NextStage
.burning
        and #15
        cmp #1
        bne .done
        lda #BOSS_POINTS
        jsr AwardPoints
        lda #BLAST_FUEL
        jsr AddFuel
        lda #BOSS_BLAST_SOUND
        jmp StartSound
.done   rts

; The next four need the tactic in X and its habits in temp.

; Brings the boss down the screen, or up if it flees and the player is too slow.
KeepDistance subroutine
        lda #0
        bit temp
        bvc .compare
        ldy gear
        cpy #CHASE_GEAR
        bcs .compare
        lda #FLED
.compare
        cmp bossRise
        beq .done
        bcs .rise
        dec bossRise
        rts
.rise   inc bossRise
.done   rts

; Sets C if the boss has a shutter and that is open.
IsShutterOpen subroutine
        clc
        bit temp
        bpl .done
        lda bossTimer
        cmp #SHUTTER_OPEN
.done   rts

StepBoss subroutine
        lda frame
        and Slowness,x
        bne .done
        ldy bossX
        lda temp
        and #FOLLOWS
        beq .sweep
        cpy playerX
        beq .done
        ror bossHeading         ; GOING_LEFT if it is right of the player
.sweep  bit bossHeading
        bmi .left
        cpy #BOSS_RIGHT
        bcs .turn
        inc bossX
        rts
.left   cpy #BOSS_LEFT + 1
        bcc .turn
        dec bossX
        rts
.turn   lda bossHeading
        eor #GOING_LEFT
        sta bossHeading
.done   rts

; AimGunners counts shellWait down.
FireBossShell subroutine
        lda temp
        and #FIRES
        beq .done
        lda shellY
        ora shellWait
        ora bossRise
        bne .done
        lda bossX
        sta shellX
        lda #BOSS_ZONE_END
        sta shellY
        lda BossShellWaits,x
        sta shellWait
        lda #SHELL_SOUND
        jmp StartSound
.done   rts

; Turns a guided shell towards the player. Returns the lines that a boss's shell flies in a frame.
SteerBossShell subroutine
        ldx tactic
        lda Habits,x
        and #GUIDED
        beq .speed
        lda playerY
        sec
        sbc #GUIDED_RANGE
        cmp shellY
        bcc .speed
        lda shellX
        cmp playerX
        beq .speed
        bcc .right
        cmp #SHELL_LEFT + 1
        bcc .speed
        dec shellX
        bne .speed
.right  cmp #SHELL_RIGHT
        bcs .speed
        inc shellX
.speed  lda level
        cmp #STAGES
        lda #2
        adc #0                  ; one more at the levels beyond the eighth
        rts

; The probe is the player's shot, which has come level with the boss: the vertical step of the test.
ShootBoss subroutine
        lda shotY
        cmp #BOSS_BOTTOM - BOSS_LINES
        bcc .done
        lda bossRise
        cmp #IN_RANGE + 1
        bcc .inRange
        jmp EndShot
.inRange
        lda bossX
        ldy #BOSS_RADIUS_X
        jsr CloseHorizontally   ; leaves the distance in temp
        bcc .done
        ldx tactic
        lda temp
        cmp WeakFrom,x
        bcc .clang
        lda WeakTo,x
        cmp temp
        bcc .clang
        lda Habits,x
        sta temp
        bpl .hit
        jsr IsShutterOpen
        bcs .hit
.clang  lda #CLANG_SOUND
        jmp BurstShot
.hit    lda #BOSS_HIT_SOUND
        jsr BurstShot
        jmp HurtBoss
.done   rts

; Takes a hit's worth of armour from the boss, if there is one to fight.
HurtBoss subroutine
        lda bossPhase
        cmp #BOSS_FIGHTING
        bne .done
        lda #HURT_TIME
        sta bossHurt
        lda stage
        cmp #STAGES
        bcc .firstRound
        and #STAGES - 1
        ora #STAGES
.firstRound
        tay
        lda armour
        sec
        sbc Damage,y
        bcc .destroyed
        beq .destroyed
        sta armour
        jmp ChooseTactic
.destroyed
        lda #0
        sta armour
        sta bossTimer
        lda #BOSS_DYING
        sta bossPhase
        lda #FLASH_TIME + 1     ; the flash clears the road
        sta flash
.done   rts
