; The sound effects. A later one interrupts an earlier one. sound.asm reads this once for each of two tables.

        EFFECT SHOT_SOUND
        TONE NOISE, 4, 11
        TONE NOISE, 9, 7
        TONE NOISE, 14, 3
        EFFECT CLICK_SOUND
        TONE WHISTLE, 14, 6
        EFFECT SHIFT_DOWN_SOUND
        TONE BASS, 5, 7
        TONE BASS, 8, 5
        EFFECT SHIFT_UP_SOUND
        TONE BASS, 6, 7
        TONE BASS, 3, 5
        EFFECT CLANG_SOUND
        TONE REED, 1, 10
        TONE WHISTLE, 5, 6
        TONE WHISTLE, 5, 2
        EFFECT SHELL_SOUND
        TONE GROWL, 3, 10
        TONE WHISTLE, 9, 6
        TONE WHISTLE, 11, 5
        TONE WHISTLE, 13, 3
        EFFECT KILL_SOUND
        TONE NOISE, 10, 14
        TONE NOISE, 18, 13
        TONE NOISE, 22, 10
        TONE NOISE, 26, 7
        TONE NOISE, 29, 4
        TONE NOISE, 31, 2
        EFFECT BOSS_HIT_SOUND
        TONE GROWL, 6, 14
        TONE NOISE, 12, 12
        TONE GROWL, 14, 8
        TONE NOISE, 24, 4
        EFFECT LOW_FUEL_SOUND
        TONE WHISTLE, 12, 9
        TONE WHISTLE, 17, 7
        EFFECT EXPIRY_SOUND
        TONE HORN, BUGLE_C5, 7
        TONE HORN, BUGLE_F4, 6
        TONE HORN, BUGLE_C4, 5
        TONE HORN, BUGLE_F3, 3
        EFFECT STAGE_SOUND
        TONE HORN, BUGLE_F4, 9
        TONE HORN, BUGLE_F4, 2
        TONE HORN, BUGLE_F4, 9
        TONE HORN, BUGLE_A4, 9
        TONE HORN, BUGLE_C5, 10
        TONE HORN, BUGLE_C5, 7
        TONE HORN, BUGLE_C5, 3
        EFFECT FUEL_SOUND
        TONE HORN, 19, 8
        TONE HORN, 14, 9
        TONE HORN, 9, 9
        TONE HORN, 9, 3
        EFFECT SHIELD_SOUND
        TONE WHISTLE, 29, 8
        TONE WHISTLE, 23, 8
        TONE WHISTLE, 19, 8
        TONE WHISTLE, 14, 8
        TONE WHISTLE, 14, 3
        EFFECT RAPID_SOUND
        TONE WHISTLE, 19, 8
        TONE WHISTLE, 14, 8
        TONE WHISTLE, 19, 7
        TONE WHISTLE, 14, 7
        TONE WHISTLE, 9, 5
        EFFECT BOMB_SOUND
        TONE BUZZ, 14, 9
        TONE BUZZ, 11, 9
        TONE BUZZ, 9, 9
        TONE BUZZ, 7, 5
        EFFECT DOUBLE_SOUND
        TONE WHISTLE, 15, 9
        TONE WHISTLE, 11, 9
        TONE WHISTLE, 11, 6
        TONE WHISTLE, 11, 3
        EFFECT PIERCE_SOUND
        TONE REED, 8, 8
        TONE REED, 5, 9
        TONE REED, 3, 9
        TONE REED, 1, 8
        TONE REED, 1, 3
        EFFECT RAM_SOUND
        TONE BASS, 12, 11
        TONE BASS, 9, 12
        TONE BASS, 7, 12
        TONE BASS, 5, 12
        TONE BASS, 5, 5
        EFFECT SIREN_SOUND
        TONE WHISTLE, 31, 9
        TONE WHISTLE, 27, 9
        TONE WHISTLE, 23, 9
        TONE WHISTLE, 20, 9
        TONE WHISTLE, 20, 9
        TONE WHISTLE, 23, 9
        TONE WHISTLE, 27, 9
        TONE WHISTLE, 31, 9
        TONE WHISTLE, 27, 9
        TONE WHISTLE, 23, 9
        TONE WHISTLE, 20, 9
        TONE WHISTLE, 20, 9
        TONE WHISTLE, 23, 9
        TONE WHISTLE, 27, 9
        TONE WHISTLE, 31, 6
        TONE WHISTLE, 27, 6
        TONE WHISTLE, 23, 6
        TONE WHISTLE, 20, 6
        TONE WHISTLE, 20, 6
        TONE WHISTLE, 23, 6
        TONE WHISTLE, 27, 6
        EFFECT BREAK_SOUND
        TONE NOISE, 2, 15
        TONE REED, 2, 12
        TONE REED, 4, 10
        TONE REED, 7, 8
        TONE REED, 11, 6
        TONE REED, 16, 3
        EFFECT DETONATION_SOUND
        TONE WHISTLE, 7, 10
        TONE NOISE, 6, 15
        TONE NOISE, 14, 15
        TONE NOISE, 22, 14
        TONE NOISE, 28, 12
        TONE NOISE, 31, 10
        TONE NOISE, 31, 7
        TONE NOISE, 31, 4
        TONE NOISE, 31, 2
        EFFECT BOSS_BLAST_SOUND
        TONE NOISE, 8, 15
        TONE GROWL, 20, 14
        TONE NOISE, 24, 12
        TONE NOISE, 31, 9
        EFFECT START_SOUND
        TONE HORN, BUGLE_C4, 8
        TONE HORN, BUGLE_F4, 8
        TONE HORN, BUGLE_A4, 8
        TONE HORN, BUGLE_C5, 9
        TONE HORN, BUGLE_C5, 4
        EFFECT CRASH_SOUND
        TONE NOISE, 5, 15
        TONE GROWL, 14, 15
        TONE NOISE, 16, 15
        TONE GROWL, 24, 14
        TONE NOISE, 22, 13
        TONE NOISE, 25, 12
        TONE NOISE, 28, 10
        TONE NOISE, 31, 8
        TONE NOISE, 31, 6
        TONE NOISE, 31, 4
        TONE NOISE, 31, 3
        TONE NOISE, 31, 1
        EFFECT GAME_OVER_TUNE
        TONE HORN, BUGLE_F4, 8
        TONE HORN, BUGLE_F4, 7
        TONE HORN, BUGLE_F4, 4
        TONE HORN, BUGLE_C4, 8
        TONE HORN, BUGLE_C4, 7
        TONE HORN, BUGLE_C4, 4
        TONE HORN, BUGLE_F3, 8
        TONE HORN, BUGLE_F3, 7
        TONE HORN, BUGLE_F3, 6
        TONE HORN, BUGLE_F3, 4
        TONE HORN, BUGLE_F3, 2
        EFFECT RECORD_TUNE
        TONE HORN, BUGLE_C4, 9
        TONE HORN, BUGLE_F4, 9
        TONE HORN, BUGLE_A4, 9
        TONE HORN, BUGLE_C5, 10
        TONE HORN, BUGLE_C5, 6
        TONE HORN, BUGLE_A4, 9
        TONE HORN, BUGLE_C5, 10
        TONE HORN, BUGLE_C5, 9
        TONE HORN, BUGLE_C5, 7
        TONE HORN, BUGLE_C5, 5
        TONE HORN, BUGLE_C5, 2
        .byte 0
