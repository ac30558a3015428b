# Moves a pointing device, whose program counts its steps in `across` and `down`.
run 2
hold dx=2 dy=-1
run 10
expect [across] == 20 && [down] == 256 - 10
hold dx=-1 dy=2
run 10
expect [across] == 10 && [down] == 10
