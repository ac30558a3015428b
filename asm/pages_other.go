//go:build !linux

package asm

import "unsafe"

func askForHugePages(unsafe.Pointer, uintptr) {}
