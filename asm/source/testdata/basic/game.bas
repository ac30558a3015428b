 rem A count, and one frame in 256 that takes too long.
 dim count=a : dim spin=b
 const LONG=250

main
 count=count+1 ; of frames
 /* a comment
    of two lines */
 gosub far bank2
 if count=63 then gosub slow
 asm
   lda count

   sta COLUBK
end
 drawscreen
 goto main
slow
 for spin=0 to LONG
 next
 return
far
 spin=0
 return otherbank
