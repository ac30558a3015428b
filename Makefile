# make         build bin/sixer
# make test    run the tests; SIXER_LONG=1 makes the random ones longer
# make roms    assemble the built-in games; DRIVER=FILE also builds Space Rocks for a Harmony cartridge
# make dist    build the release archives in dist/
# make wasm    check that the library packages build for js/wasm
# make bench   measure the figures of docs/performance.md
# make pgo     record cmd/sixer/default.pgo afresh; ROMS=FOLDER adds a folder of images to the mix

export CGO_ENABLED = 0
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
LDFLAGS := -X main.version=$(VERSION)
GAMES   := neonbricks spacerocks tankx
LIBRARY := ./arm ./asm/... ./cart ./console ./controller ./cpu6507 ./riot ./roms ./tia

.PHONY: build test roms dist wasm bench pgo

build:
	go build -ldflags '$(LDFLAGS)' -o bin/sixer ./cmd/sixer

test:
	go test -pgo=off ./...

roms: build
	for game in $(GAMES); do bin/sixer asm roms/$$game/$$game.asm || exit 1; done
ifdef DRIVER
	$(MAKE) -C roms/spacerocks ASM='$(CURDIR)/bin/sixer asm' DRIVER='$(abspath $(DRIVER))'
endif

dist:
	go run ./tools/release $(VERSION) dist

wasm:
	GOOS=js GOARCH=wasm go build $(LIBRARY)

bench: build
	scripts/bench

pgo:
	SIXER_ROMS='$(abspath $(ROMS))' go test ./cmd/sixer -pgo=off -trimpath -run '^$$' -bench Training -benchtime 1x \
		-o bin/training.test -cpuprofile cmd/sixer/default.pgo
