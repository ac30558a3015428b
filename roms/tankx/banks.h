; The eight banks, and the gates through which one calls another.

RULES_BANK      = 0
ROAD_BANK       = 1
VIEW_BANK       = 2
FIELD_BANK      = 3
BOSS_BANK       = 4
PANEL_BANK      = 5
SKY_BANK        = 6
DEVICE_BANK     = 7

HOTSPOT         = $1FF4
GATES           = $F66                  ; offset in a bank
FIELD_GATES     = $FD4                  ; the two kernels' banks are full, and have only the gates from here on

; The banks end with the same gates, so the processor carries on in step when a gate
; changes the bank under it.
        MAC END_BANK
        IF {1} != FIELD_BANK && {1} != BOSS_BANK
        BANK_OFFSET {1}, GATES
        GATE {1}, RULES_BANK, ROAD_BANK, ResetBands
        GATE {1}, RULES_BANK, ROAD_BANK, AdvanceBands
        GATE {1}, RULES_BANK, ROAD_BANK, FillBand
        GATE {1}, RULES_BANK, VIEW_BANK, StartFrame
        GATE {1}, RULES_BANK, VIEW_BANK, PrepareField
        GATE {1}, RULES_BANK, PANEL_BANK, DrawDashboard
        GATE {1}, RULES_BANK, PANEL_BANK, DrawScreen
        GATE {1}, PANEL_BANK, SKY_BANK, DrawSky
        GATE {1}, RULES_BANK, DEVICE_BANK, PlaySounds
        GATE {1}, RULES_BANK, DEVICE_BANK, OfferScore
        GATE {1}, RULES_BANK, DEVICE_BANK, ServeSaveKey
        ENDIF
        BANK_OFFSET {1}, FIELD_GATES
        GATE {1}, RULES_BANK, FIELD_BANK, DrawField
        GATE {1}, RULES_BANK, BOSS_BANK, DrawBossZone
        IF {1} == BOSS_BANK
FarLeadIn
        ENDIF
        bit HOTSPOT + FIELD_BANK
        jmp LeadIn
.powerOn
        bit HOTSPOT + RULES_BANK
        jmp PowerOn
        BANK_OFFSET {1}, $FFC
        .word .powerOn, .powerOn
        ENDM

; GATE bank being built, bank of the caller, bank of the routine, routine: defines FarROUTINE.
; A, X, Y and the carry pass through in both directions.
        MAC GATE
        IF {1} == {2}
Far{4}
        ENDIF
        bit HOTSPOT + {3}
        jsr {4}
        bit HOTSPOT + {2}
        rts
        ENDM
