//go:build !linux

package asmcommand

func expectHeap(int) {}
