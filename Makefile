# "make" builds bin/sixer. It needs only Go.
export CGO_ENABLED = 0

.PHONY: build test
build:
	go build -o bin/sixer ./cmd/sixer

test:
	go test ./...
