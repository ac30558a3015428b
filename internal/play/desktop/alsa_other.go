//go:build !linux

package desktop

func quietSoundSystem() {}
