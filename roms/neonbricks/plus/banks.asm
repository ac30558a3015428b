; The four banks, and the gates through which one jumps to another. The stack has no room for calls between them.

KERNEL_BANK     = 0
RULES_BANK      = 1
TABLE_BANK      = 2
KEY_BANK        = 3

HOTSPOT         = $1FF6
GATES           = $FB0          ; offset in a bank

; The banks end with the same gates, so the processor carries on in step when a gate changes the bank under it.
        MAC END_BANK
        BANK_OFFSET {1}, GATES
        GATE {1}, KERNEL_BANK, FarRunRules, RULES_BANK, RunRules
        GATE {1}, KERNEL_BANK, FarFlyOtherBall, RULES_BANK, FlyOtherBall
        GATE {1}, KERNEL_BANK, FarDrawTable, TABLE_BANK, DrawTable
        GATE {1}, RULES_BANK, FarStartFrames, KERNEL_BANK, StartFrames
        GATE {1}, RULES_BANK, RulesDone, KERNEL_BANK, DrawFrame
        GATE {1}, RULES_BANK, FarEndOverscan, KERNEL_BANK, EndOverscan
        GATE {1}, RULES_BANK, FarServeSaveKey, KEY_BANK, ServeSaveKey
        GATE {1}, TABLE_BANK, FarEndTable, KERNEL_BANK, EndTable
        GATE {1}, KEY_BANK, KeyDone, KERNEL_BANK, DrawFrame
.powerOn
        bit HOTSPOT + RULES_BANK
        jmp PowerOn
        BANK_OFFSET {1}, $FFC
        .word .powerOn, .powerOn
        ENDM

; GATE bank being built, bank that uses the gate, name of the gate, bank to which it leads, label there.
        MAC GATE
        IF {1} == {2}
{3}
        ENDIF
        bit HOTSPOT + {4}
        jmp {5}
        ENDM
