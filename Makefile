# make         build bin/sixer
# make test    run the tests; SIXER_LONG=1 makes the random ones longer
# make roms    assemble the built-in games; DRIVER=FILE also builds Space Rocks for a Harmony cartridge
# make dist    build the release archives in dist/
# make web     build the player for browsers in bin/web/
# make serve   build that and serve it on localhost; FOLDER=PATH serves a copy of yours as it is
# make wasm    check that the library packages and the player build for js/wasm
# make bench   measure the figures of docs/performance.md
# make conformance  reproduce the figures of docs/accuracy.md and the speed beside the peers; SUITES=… chooses among them,
#              REPOS=FOLDER has or gets the clones, and PYTHON=PROGRAM has ALE
# make pgo     record cmd/sixer/default.pgo afresh; ROMS=FOLDER adds a folder of images to the mix

export CGO_ENABLED = 0
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
LDFLAGS := -X main.version=$(VERSION)
# Each image is built again from the source of its name. To add one, create an empty file of that name.
IMAGES  := $(wildcard $(foreach game,neonbricks spacerocks tankx,roms/$(game)/$(game)*.bin))
LIBRARY := ./arm ./asm/... ./cart ./console ./controller ./cpu6507 ./riot ./roms ./tia
BROWSER := ./cmd/sixer-web ./internal/play/web ./internal/machine/pace

.PHONY: build test roms dist web serve wasm bench conformance pgo

build:
	go build -ldflags '$(LDFLAGS)' -o bin/sixer ./cmd/sixer

test:
	go test -pgo=off -vet=off -gcflags=all=-dwarf=false ./...

roms: build
	for image in $(filter-out %-pal60.bin,$(IMAGES)); do bin/sixer asm $${image%.bin}.asm || exit 1; done
	for image in $(filter %-pal60.bin,$(IMAGES)); do \
		bin/sixer asm $${image%-pal60.bin}.asm -DPAL60=1 -o$$image || exit 1; done
ifdef DRIVER
	$(MAKE) -C roms/spacerocks ASM='$(CURDIR)/bin/sixer asm' DRIVER='$(abspath $(DRIVER))'
endif

dist:
	go run ./tools/release $(VERSION) dist

web:
	go run ./tools/web build bin/web

serve: $(if $(FOLDER),,web)
	go run ./tools/web serve '$(or $(FOLDER),bin/web)' $(PORT)

wasm:
	GOOS=js GOARCH=wasm go vet $(LIBRARY) $(BROWSER)

bench: build
	scripts/bench

REPOS  ?= clones
PYTHON ?= python3
conformance: build
	go run ./tools/conformance -repos '$(REPOS)' -python '$(PYTHON)' $(SUITES)

# On a busy machine, preemption would take a third of the samples. Merging the profile with itself keeps its
# proportions, and drops the paths of the recording machine's libraries.
pgo:
	mkdir -p bin
	GODEBUG=asyncpreemptoff=1 SIXER_ROMS='$(abspath $(ROMS))' \
		go test ./cmd/sixer -pgo=off -trimpath -run '^$$' -bench Training -benchtime 1x \
		-o bin/training.test -cpuprofile bin/training.pprof
	go tool pprof -proto -output cmd/sixer/default.pgo bin/training.test bin/training.pprof bin/training.pprof
