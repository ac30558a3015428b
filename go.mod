module github.com/sixer-emu/sixer

go 1.26
